import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class Summer {
    public static void main(String[] args) throws Exception {
        for (String id : "America/New_York America/Toronto US/Central America/Denver America/Los_Angeles Europe/London Europe/Lisbon Europe/Helsinki Europe/Warsaw CET".split(" ")) {
            TimeZone zone = TimeZone.getTimeZone(id);
            StringBuilder changes = new StringBuilder(id);
            SimpleDateFormat format = new SimpleDateFormat(" yyMMdd-HHz");
            format.setTimeZone(zone);
            for (long start : new long[] {852076800000L + 86400000, 1136073600000L, 1167609600000L, 1704067200000L}) {
                for (long day = start; day < start + 360 * 86400000L; day += 86400000) {
                    if (zone.getOffset(day) == zone.getOffset(day + 86400000)) continue;
                    long at = day;
                    while (zone.getOffset(at) == zone.getOffset(day)) at += 3600000;
                    changes.append(format.format(new Date(at)));
                }
            }
            System.out.println(changes);
        }
        for (String line : new String[] {"America/New_York 2021-03-14T02:30", "America/New_York 2021-11-07T01:30", "Europe/Paris 2021-03-28T02:30", "Europe/Paris 2021-10-31T02:30", "Europe/Paris 2021-03-27T12:00"}) {
            ZoneId zone = ZoneId.of(line.split(" ")[0]);
            ZonedDateTime time = LocalDateTime.parse(line.split(" ")[1]).atZone(zone), next = time.plusDays(1);
            System.out.println(time + " " + time.plusHours(1) + " " + next.format(DateTimeFormatter.ofPattern("d HH:mm z")) + " " + time.withHour(0).withHour(5).getOffset());
            System.out.println(ChronoUnit.HOURS.between(time, next) + " " + ChronoUnit.DAYS.between(time, next) + " " + Duration.between(time, next) + " " + time.plus(Duration.ofDays(1)).getHour() + " " + ZonedDateTime.parse(time.toString()).equals(time));
            SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd'T'HH:mm");
            format.setTimeZone(TimeZone.getTimeZone(zone));
            Calendar calendar = Calendar.getInstance(format.getTimeZone());
            calendar.setTime(format.parse(line.split(" ")[1]));
            System.out.print(calendar.toInstant() + " " + calendar.get(Calendar.DST_OFFSET));
            calendar.add(Calendar.HOUR, -1);
            System.out.print(" " + calendar.toInstant());
            calendar.add(Calendar.DATE, 2);
            System.out.println(" " + calendar.toInstant() + " " + calendar.get(Calendar.HOUR_OF_DAY));
        }
        System.out.println(Math.tanh(0.3) + " " + Math.tanh(-1.7) + " " + Math.tanh(-0.0) + " " + Math.tanh(900));
        for (Normalizer.Form form : Normalizer.Form.values()) System.out.println(Normalizer.normalize("Çà et Việt, ê\u0323 Ǖ ș Ångström", form).chars().mapToObj(Integer::toHexString).reduce("", String::concat));
    }
}
