package java.text;

import biglab.NotSupported;

/** Takes accents off letters, or puts them back on. In biglab, for the Latin alphabet. */
public final class Normalizer {
    public enum Form { NFD, NFC, NFKD, NFKC }
    // Each accent, and then pairs: a letter with it and without it.
    private static final String LETTERS =
        "\u0300ÀAÈEÌIÒOÙUàaèeìiòoùuǛÜǜüẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừưỲYỳy\u0301ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńnŔRŕr"
        + "ŚSśsŹZźzǗÜǘüẤÂấâẮĂắăẾÊếêỐÔốôỚƠớơỨƯứư\u0302ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhĴJĵjŜSŝsŴWŵwŶYŷyẬẠậạỆẸệẹỘỌộọ"
        + "\u0303ÃAÑNÕOãañnõoĨIĩiŨUũuẪÂẫâẴĂẵăẼEẽeỄÊễêỖÔỗôỠƠỡơỮƯữưỸYỹy\u0304ĀAāaĒEēeĪIīiŌOōoŪUūuǕÜǖü\u0306ĂAăaĔEĕeĞG"
        + "ğgĬIĭiŎOŏoŬUŭuẶẠặạ\u0307ĊCċcĖEėeĠGġgİIŻZżz\u0308ÄAËEÏIÖOÜUäaëeïiöoüuÿyŸY\u0309ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỉiỎO"
        + "ỏoỔÔổôỞƠởơỦUủuỬƯửưỶYỷy\u030aÅAåaŮUůu\u030bŐOőoŰUűu\u030cČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžzǍAǎaǏIǐiǑOǒo"
        + "ǓUǔuǙÜǚü\u031bƠOơoƯUưu\u0323ẠAạaẸEẹeỊIịiỌOọoỢƠợơỤUụuỰƯựưỴYỵy\u0326ȘSșsȚTțt\u0327ÇCçcĢGģgĶKķkĻLļlŅNņnŖRŗr"
        + "ŞSşsŢTţt\u0328ĄAąaĘEęeĮIįiŲUųu";

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }

    public static String normalize(CharSequence text, Form form) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) split(text.charAt(i), form, out);
        for (int i = 1; form.name().endsWith("C") && i < out.length(); i++) {
            int base = i - 1, accent = LETTERS.indexOf(out.charAt(i));
            if (rank(out.charAt(i)) == 0 || accent < 0) continue;
            while (base > 0 && rank(out.charAt(base)) > 0 && rank(out.charAt(base)) < rank(out.charAt(i))) base--;
            for (int at = accent + 1; at < LETTERS.length() && rank(LETTERS.charAt(at)) == 0; at += 2) {
                if (LETTERS.charAt(at + 1) != out.charAt(base)) continue;
                out.deleteCharAt(i--).setCharAt(base, LETTERS.charAt(at));
                break;
            }
        }
        return out.toString();
    }

    // The order of several accents on one letter. It is 0 for all else.
    private static int rank(char c) {
        return c < 0x300 || c > 0x328 ? 0 : c >= 0x327 ? 1 : c == 0x31b ? 2 : c >= 0x323 ? 3 : 4;
    }

    private static void split(char c, Form form, StringBuilder out) {
        int at = c < 0xc0 || rank(c) > 0 ? -1 : LETTERS.indexOf(c), accent = at, end = out.length();
        for (; at >= 0; accent = at = LETTERS.indexOf(c, at + 1)) {
            while (rank(LETTERS.charAt(accent)) == 0) accent--;
            if ((at - accent) % 2 == 0) continue;
            split(LETTERS.charAt(at + 1), form, out);
            split(LETTERS.charAt(accent), form, out);
            return;
        }
        boolean isKnown = c < 0x180 || c >= 0x2010 && c < 0x2100 || c >= 0x4e00 && c < 0xa000
            || LETTERS.indexOf(c) >= 0;
        if (c >= 0xa0 && (!isKnown || form.name().contains("K") && c != 0xdf && LETTERS.indexOf(c) < 0)) {
            throw new NotSupported("Normalizer's " + form + " of the character " + c);
        }
        while (end > 0 && rank(c) > 0 && rank(out.charAt(end - 1)) > rank(c)) end--;
        out.insert(end, c);
    }
}
