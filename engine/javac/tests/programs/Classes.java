import java.util.*;
import java.util.Lists;
import java.utils.*;

public class Other {}
private class Hidden {}
static class Top {}
class Twice {}
class Twice {}
class Loop extends Loop {}
class Text extends String {}
class Wrong extends Runnable {}
class Worse implements Object {}
class Lost extends Missing implements Absent {}
abstract final class Both {}
class Box<T extends Number> { static T shared; }
class Bounded { Box<String> box; }

interface Shape {
    double area();
    int sides() { return 0; }
    protected void hidden();
}

class Base {
    private int secret;
    Base(int size) {}
    private void whisper() {}
    final void fixed() {}
    static void shared() {}
    void own() {}
    int size() { return 0; }
    void safe() {}
    void take(List<String> names) {}
}

class Square implements Shape {
    double area() { return 0; }
}

class Implicit extends Base {}

class Child extends Base {
    int field = later + 1, later = later + 1;
    int field;
    final int given = 1;
    Child() {}
    Child(int a) { super(field); }
    Child(long a) { super(size()); }
    Child(String a) { own(); super(1); }
    Child(char a) { this(1, 2); }
    void fixed() {}
    void shared() {}
    static void own() {}
    long size() { return secret; }
    void safe() throws Exception { whisper(); given = 2; }
    void take(List<Integer> numbers) {}
    void same(int a) {}
    int same(int b) { return 0; }
    void clash(List<String> a) {}
    void clash(List<Integer> a) {}
    void bodiless();
    void params(int a) throws String {}
    @Override public boolean equals(Child other) { return new Base(1).secret > 0; }
    public private void torn() {}
}

class Concrete {
    abstract void open();
    class Inner {
        static int count;
        static final int LIMIT = 1;
        static void run() {}
    }
    static void make() { new Inner(); }
}

class Stranger {
    Object inner = new Concrete.Inner();
    Object outer = Concrete.this;
}

class Ordered implements Comparable<Ordered> {
    public int compareTo(Object other) { return 0; }
}

class Unordered implements Comparator<String> {}

abstract class Lazy {
    abstract void run() {}
    abstract void walk();
}

class Eager extends Lazy {
    void run() {}
    void walk() { super.walk(); }
}

enum Level {
    LOW(1), HIGH;
    public Level(int value) {}
}

@FunctionalInterface
interface Two { void a(); void b(); }

class Heirs {
    interface Left { default void turn() {} }
    interface Right { default void turn() {} }
    class Torn implements Left, Right {}
    static class Failure<T> extends Exception {}
    static class Shy { void run() {} }
    static class Exposed extends Shy implements Runnable {}
    static class Raw implements Comparable { public int compareTo(Raw other) { return 0; } }
    static { return; }

    void local() {
        class Twin {}
        class Twin {}
        Torn torn = "";
    }
}
