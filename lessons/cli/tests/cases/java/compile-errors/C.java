public class C {
    public static void main(String[] args) {
        int x = 5
        String p = "C:\data";
        long big = 12345678901;
        if (x > 1); { x++; } else { x--; }
    }
