import java.io.*;
public class B {
    final int k;
    static int sign(int x) { if (x > 0) return 1; else if (x <= 0) return 0; }
    public static void main(String[] args) {
        int t; t += 1;
        new FileReader("x");
        int c = 0; c++; Runnable r = () -> System.out.println(c);
        try { c = 1; } catch (IOException e) { }
        try { c = 2; } catch (Exception e) { } catch (RuntimeException e) { }
        while (true) { }
        c = 3;
    }
}
