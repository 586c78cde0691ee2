//! The command lines that start a program: `java`, `hadoop jar` and `hadoop CLASS`.

use crate::{
    ClassPath, Done, Jdk, VERSION,
    compile::Lint,
    failure, jar,
    launch::{Launch, Launcher, uncaught},
    unsupported,
};
use alloc::{format, string::String, vec::Vec};
use protocol::Hint;
use tools::{call::suggest, zip};

const USAGE: &str = "Usage: java [-options] class [args...]
           (to execute a class)
   or  java [-options] -jar jarfile [args...]
   or  java [-options] File.java [args...]
where options include:
    -cp, -classpath <path>   folders and jars, with colons between them
    -D<name>=<value>         set a system property
    -version                 print the version";

/// The starts of options that change nothing here.
const IGNORED: &str = "-X -server -client -d64 -verbose -da -dsa -esa -disableassertions -showversion -noverify";

pub async fn main(jdk: &Jdk, mut args: &[String]) -> Done {
    let (mut entries, mut properties, mut is_jar) = (jdk.user_class_path(), Vec::new(), false);
    while let [option, rest @ ..] = args
        && option.starts_with('-')
    {
        args = rest;
        match option.as_str() {
            "-cp" | "-classpath" | "--class-path" => {
                let missing = || failure(1, format!("Error: {option} requires class path specification\n{USAGE}"));
                let (value, rest) = args.split_first().ok_or_else(missing)?;
                (entries, args) = (value.clone(), rest);
            }
            "-jar" => is_jar = true,
            "-version" | "--version" => {
                let text = format!("openjdk version \"{VERSION}\"\nThis is biglab, which behaves as that release.\n");
                return Ok(jdk.process.stderr.write(text.as_bytes()).await?);
            }
            "-help" | "--help" | "-h" | "-?" => return Err(failure(0, USAGE)),
            "-ea" | "-enableassertions" => return Err(unsupported(&format!("java {option}"))),
            _ if option.starts_with("-D") => properties.push(&option[2..]),
            _ if IGNORED.split(' ').any(|start| option.starts_with(start)) => {}
            _ => {
                let text = format!(
                    "Unrecognized option: {option}\nError: Could not create the Java Virtual Machine.\n\
                     Error: A fatal exception has occurred. Program will exit."
                );
                return Err(failure(1, text));
            }
        }
    }
    let (name, args) = args.split_first().ok_or_else(|| failure(1, USAGE))?;
    let class = if is_jar { main_class(jdk, name)? } else { name.clone() };
    let class_path = ClassPath::new(&jdk.process, if is_jar { name } else { &entries });
    let launch = Launch { properties, ..Launch::new(&class, args) };
    if !name.ends_with(".java") || jdk.process.read(name).is_err() {
        return jdk.launch(class_path, launch).await;
    }
    let compilation = jdk.compile(core::slice::from_ref(name), class_path.clone(), None).await?;
    let compiler = &compilation.compiler;
    let file = compiler.files().iter().find(|file| *file.source.path == *name);
    match file.and_then(|file| file.classes.first()).map(|&class| compiler.class(class).binary_name.clone()) {
        _ if compilation.errors() > 0 => {
            Err(failure(1, compilation.report(Lint::default(), 0) + "error: compilation failed").with(compilation.hint))
        }
        Some(class) => jdk.run_main(compilation.compiler, class_path, Launch { class: &class, ..launch }).await,
        None => Err(failure(1, "error: no class declared in source file")),
    }
}

fn main_class(jdk: &Jdk, typed: &str) -> Done<String> {
    let file = jdk.process.read(typed).map_err(|_| {
        suggest(&jdk.process, typed);
        failure(1, format!("Error: Unable to access jarfile {typed}"))
    })?;
    let entries =
        zip::directory(&file).ok_or_else(|| failure(1, format!("Error: Invalid or corrupt jarfile {typed}")))?;
    jar::attribute(&entries, "Main-Class").ok_or_else(|| {
        let text = format!("This jar does not say where to start. Name the class: `java -cp {typed} CLASS`.");
        failure(1, format!("no main manifest attribute, in {typed}")).with(Hint::new(text))
    })
}

pub async fn hadoop_jar(jdk: &Jdk, args: &[String]) -> Done {
    let (typed, args) = (&args[0], &args[1..]);
    let entries = jdk.process.read(typed).ok().as_ref().and_then(zip::directory).ok_or_else(|| {
        let text = format!(
            "java.io.IOException: Error opening job jar: {typed}\n\
             Caused by: java.util.zip.ZipException: error in opening zip file"
        );
        failure(1, uncaught(&text)).with(Hint::new("A jar is made from class files: `jar cf NAME.jar *.class`."))
    })?;
    let named = jar::attribute(&entries, "Main-Class");
    let (class, args) = match (&named, args) {
        (Some(class), args) | (None, [class, args @ ..]) => (class, args),
        _ => return Err(failure(255, "RunJar jarFile [mainClass] args...")),
    };
    let libraries = args.windows(2).filter(|pair| pair[0] == "-libjars");
    let jars = libraries.fold(typed.clone(), |jars, pair| format!("{jars}:{}", pair[1].replace(',', ":")));
    let class_path = ClassPath::new(&jdk.process, &jdk.launcher_class_path(&jars));
    let done = jdk.launch(class_path, Launch { launcher: Launcher::RunJar, ..Launch::new(class, args) }).await;
    match args.first().filter(|first| named.is_some() && class.rsplit('.').next() == first.rsplit('.').next()) {
        Some(again) => done.map_err(|failure| {
            let text = format!("This jar names its main class, so `{again}` became the program's first argument.");
            failure.with(jdk.offer(text, again, ""))
        }),
        None => done,
    }
}

pub async fn launcher_class(jdk: &Jdk, class: &str, args: &[String]) -> Done {
    jdk.launch(ClassPath::new(&jdk.process, &jdk.launcher_class_path("")), Launch::new(class, args)).await
}
