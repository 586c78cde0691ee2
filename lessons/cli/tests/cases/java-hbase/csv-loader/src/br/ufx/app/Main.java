package br.ufx.app;
import br.ufx.dao.*;
import java.nio.file.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import org.apache.hadoop.hbase.util.Bytes;
import static br.ufx.dao.FilmeDAO.CF;
public class Main {
    public static void main(String[] args) throws Exception {
        try (FilmeDAO dao = new FilmeDAO()) {
            List<String> linhas = Files.readAllLines(Paths.get(args[0]), StandardCharsets.UTF_8);
            for (String l : linhas.subList(1, linhas.size()))
                try { dao.salvar(l.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1)); } catch (NumberFormatException e) { System.out.println("ignorada: " + e); }
            System.out.println("antes " + dao.todos(r -> r).size());
            dao.flush();
            dao.todos(r -> String.format(new Locale("pt", "BR"), "%03d %-16s %d %.2f", Bytes.toInt(r.getRow()), Bytes.toString(r.getValue(CF, "titulo".getBytes())), Bytes.toShort(r.getValue(CF, "ano".getBytes())),
                r.containsColumn(CF, "nota".getBytes()) ? Bytes.toDouble(r.getValue(CF, "nota".getBytes())) : Double.NaN)).forEach(System.out::println);
            System.out.println(dao.todos(r -> Bytes.toDouble(r.getValue(CF, "nota".getBytes()))));
        }
    }
}
