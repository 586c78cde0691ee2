import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.jar.*;
import java.util.stream.*;

/** Reads a list of what biglab's library has, and prints what the real jars have besides. */
public class RealNames {
    /** The packages that a student may import. */
    static final String MET = "(java|javax|org\\.(w3c|xml|slf4j|codehaus\\.jackson)|com\\.(google\\.(common|gson)|fasterxml)"
        + "|org\\.apache\\.(hadoop|commons|log4j|pig|hive|zookeeper|avro))(\\..*)?";
    /** Those among them that are the systems' own business. */
    static final String INNARDS = ".*\\.(shaded|thirdparty|proto\\w*|generated|impl|internal|tmpl|plaf|webapp|spi|server\\..*"
        + "|(optimizer|exec|backend|newplan|llap|metastore|service|v2|master|swing|management)\\..*)(\\..*)?";

    /** Packages whose classes are listed even if we have none of them. */
    static final String SPELLED = "java\\.(math|sql|text|time.*|util\\.(concurrent.*|logging|zip))";

    static final Map<String, Set<String>> ours = new TreeMap<>();
    static final Map<String, Set<String>> lacking = new TreeMap<>();

    public static void main(String[] folders) throws Exception {
        new BufferedReader(new InputStreamReader(System.in)).lines()
            .forEach(line -> ours.put(line.split(" ")[0], new HashSet<>(Arrays.asList(line.split(" ")))));
        Set<String> ourPackages = ours.keySet().stream().map(RealNames::packageOf).collect(Collectors.toSet());
        for (String release : folders) {
            List<URL> jars = new ArrayList<>();
            for (String folder : (System.getProperty("java.home") + "/lib:" + release).split(":")) {
                for (File jar : new File(folder).listFiles((parent, name) -> name.endsWith(".jar"))) {
                    jars.add(jar.toURI().toURL());
                }
            }
            ClassLoader loader = new URLClassLoader(jars.toArray(new URL[0]), null);
            for (URL jar : jars) {
                for (JarEntry entry : Collections.list(new JarFile(jar.getFile()).entries())) {
                    String name = entry.getName().replace('/', '.').replaceFirst("\\.class$", "");
                    if (!entry.getName().endsWith(".class") || !name.matches(MET)) {
                        continue;
                    } else if (ourPackages.contains(packageOf(name)) || packageOf(name).matches(SPELLED)) {
                        compare(name, loader);
                    } else if (!packageOf(name).matches(INNARDS)) {
                        lack(packageOf(name), "*");
                    }
                }
            }
        }
        lacking.forEach((owner, names) -> {
            Set<String> own = new TreeSet<>(names);
            ancestors(owner).forEach(ancestor -> own.removeIf(
                name -> !name.startsWith("<") && lacking.getOrDefault(ancestor, Collections.emptySet()).contains(name)));
            // Nobody will miss the spelling of hundreds of constants, or of classes that hardly any program meets.
            long had = ours.keySet().stream().filter(name -> packageOf(name).equals(owner)).count();
            long capitals = own.stream().filter(name -> Character.isUpperCase(name.charAt(0))).count();
            if (capitals > 30 + 10 * had && !owner.matches(SPELLED)) {
                own.removeIf(name -> Character.isUpperCase(name.charAt(0)));
                own.add("*");
            }
            if (!own.isEmpty()) {
                System.out.println(owner + " " + String.join(" ", own));
            }
        });
    }

    static void compare(String name, ClassLoader loader) throws ClassNotFoundException {
        try {
            if (ours.containsKey(name)) {
                Class<?> real = Class.forName(name, false, loader);
                Stream.of(real.getDeclaredConstructors()).forEach(made -> compare(name, "<init>", made));
                compareMembers(name, real);
            } else if (!name.contains("$") && Modifier.isPublic(Class.forName(name, false, loader).getModifiers())) {
                lack(packageOf(name), name.substring(name.lastIndexOf('.') + 1));
            }
        } catch (LinkageError | SecurityException unloadable) {
            System.err.println("Skipped " + name + ": " + unloadable);
        }
    }

    static void compareMembers(String owner, Class<?> real) {
        if (real == null) {
            return;
        }
        Stream.concat(
            Stream.of(real.getDeclaredFields()).filter(field -> isOpen(field.getModifiers())).map(Field::getName),
            Stream.of(real.getDeclaredClasses()).filter(inner -> isOpen(inner.getModifiers())).map(Class::getSimpleName)
        ).filter(name -> !has(owner, name)).forEach(name -> lack(owner, name));
        Stream.of(real.getDeclaredMethods()).forEach(method -> compare(owner, method.getName(), method));
        Stream.of(real.getInterfaces()).forEach(inherited -> compareMembers(owner, inherited));
        compareMembers(owner, real.getSuperclass());
    }

    static void compare(String owner, String name, Executable method) {
        String full = Stream.of(method.getParameterTypes()).map(Class::getTypeName)
            .collect(Collectors.joining(",", name + "(", ")"));
        boolean isHad = name.startsWith("<") ? ours.get(owner).contains(full) : has(owner, full);
        // A program that makes an argument of a class that we lack has already been told so.
        boolean isCallable = Stream.of(method.getParameterTypes()).allMatch(RealNames::isMakeable);
        if (isOpen(method.getModifiers()) && !method.isSynthetic() && !isHad && isCallable) {
            lack(owner, !has(owner, name) ? name : method.isVarArgs() ? full.replace("[])", "...)") : full);
        }
    }

    static boolean isMakeable(Class<?> type) {
        boolean mayBeLambda = type.isInterface() && Stream.of(type.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers())).count() == 1;
        return type.isPrimitive() || mayBeLambda || ours.containsKey(type.getName())
            || type.isArray() && isMakeable(type.getComponentType());
    }

    static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    static boolean has(String owner, String member) {
        return Stream.concat(Stream.of(owner), ancestors(owner)).anyMatch(each -> ours.get(each).contains(member));
    }

    static Stream<String> ancestors(String owner) {
        Set<String> words = ours.getOrDefault(owner, Collections.emptySet());
        return words.stream().filter(word -> word.startsWith(":")).map(word -> word.substring(1));
    }

    static void lack(String owner, String name) {
        lacking.computeIfAbsent(owner, key -> new TreeSet<>()).add(name);
    }

    static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }
}
