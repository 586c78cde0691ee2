//! Starts a VM on a class path, and runs a `main` in it.

use crate::{ClassPath, Done, Jdk, class_file::is_javas, compile::refuse_bytecode, failure, mend};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use java_syntax::ast::flags;
use javac::Compiler;
use jvm::{Java, Program};
use protocol::Hint;

/// Who looks for `main`. Each has its own words for what is wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Launcher {
    Java,
    /// Hadoop's `RunJar`, which uses reflection.
    RunJar,
}

pub struct Launch<'a> {
    pub launcher: Launcher,
    /// As it was typed.
    pub class: &'a str,
    pub args: &'a [String],
    /// Each `name=value` of a `-D`.
    pub properties: Vec<&'a str>,
}

impl<'a> Launch<'a> {
    pub fn new(class: &'a str, args: &'a [String]) -> Self {
        Self { launcher: Launcher::Java, class, args, properties: Vec::new() }
    }
}

pub fn uncaught(exception: &str) -> String {
    format!("Exception in thread \"main\" {exception}")
}

impl Jdk {
    /// A VM that finds the library's classes and those on a class path.
    pub fn load(&self, class_path: ClassPath) -> Java {
        self.start(self.compiler(class_path.clone()), class_path)
    }

    /// What is missing from the class path has been looked for before, so the whole library is there.
    fn compiler(&self, mut class_path: ClassPath) -> Compiler {
        class_path.has_cluster_jars = true;
        Compiler::new((self.library)(), Box::new(class_path))
    }

    fn start(&self, compiler: Compiler, class_path: ClassPath) -> Java {
        let natives = [java_base::NATIVES, java_io::NATIVES, java_hadoop::NATIVES, java_hbase::NATIVES];
        let program = Program::new(compiler, &natives);
        program.resources.get_or_init(|| Box::new(move |name| class_path.resource(name)));
        let java = Java::new(program, self.process.clone());
        java_hadoop::attach(&java, &self.hbase, self.config.fork());
        java
    }

    pub(crate) async fn launch(&self, class_path: ClassPath, launch: Launch<'_>) -> Done {
        let compiler = self.link(&class_path, &launch)?;
        let done = self.run_main(compiler, class_path.clone(), launch).await;
        done.or_else(|failure| refuse_bytecode(&class_path).and(Err(failure)))
    }

    /// Makes sure that the main class is there, with the classes that it names.
    fn link(&self, class_path: &ClassPath, launch: &Launch) -> Done<Compiler> {
        let (class, mut compiler) = (launch.class.replace('/', "."), self.compiler(class_path.clone()));
        let file = class_path.class_file(&class);
        if file.is_none() && (class.contains('$') || compiler.find_class(&class).is_none()) {
            refuse_bytecode(class_path)?;
            let text = match launch.launcher {
                Launcher::Java => format!("Error: Could not find or load main class {class}"),
                Launcher::RunJar => uncaught(&format!("java.lang.ClassNotFoundException: {class}")),
            };
            return Err(failure(1, text).with(mend::missing_class(self, launch.class, class_path)));
        }
        let needs = file.map(|file| file.needs).unwrap_or_default();
        for needed in &needs {
            let is_built_in = (self.library)().classes.binary_search_by(|(name, _)| (*name).cmp(needed)).is_ok();
            let hint = match is_built_in {
                true if class_path.has_cluster_jars || is_javas(needed) => continue,
                true => mend::add_cluster_jars(self, needs.iter().any(|name| name.contains(".hbase."))),
                false if class_path.class_file(needed).is_some() => continue,
                false => Hint::new(format!(
                    "`{needed}` has a class file of its own, which is missing. A jar needs all of them: `*.class`."
                )),
            };
            refuse_bytecode(class_path)?;
            let text = format!(
                "java.lang.NoClassDefFoundError: {}\nCaused by: java.lang.ClassNotFoundException: {needed}",
                needed.replace('.', "/")
            );
            return Err(failure(1, uncaught(&text)).with(hint));
        }
        Ok(compiler)
    }

    pub(crate) async fn run_main(&self, mut compiler: Compiler, class_path: ClassPath, launch: Launch<'_>) -> Done {
        let class = launch.class.replace('/', ".");
        check_main(&mut compiler, &class, launch.launcher)?;
        let java = self.start(compiler, class_path);
        let run = async {
            for property in &launch.properties {
                let (name, value) = property.split_once('=').unwrap_or((property, ""));
                let pair = [name, value].map(|text| java.vm().new_string(text).into());
                java.call_static("java.lang.System", "setProperty(String,String)", &pair).await?;
            }
            let outcome = java.run_main(&class, launch.args).await;
            let hooks = java.call_static("java.lang.Runtime", "runHooks()", &[]).await;
            if outcome.as_ref().err().is_none_or(|error| error.exit_code().is_some()) {
                java_io::warn_of_unflushed(&java.vm());
                java_hbase::warn_of_unsent(&java.vm());
            }
            outcome.and(hooks.map(drop))
        };
        let done = outcome(&java, run.await).await;
        let hooks = java.call_static("java.lang.Runtime", "runHooks()", &[]).await.map(drop);
        done.and(outcome(&java, hooks).await)
    }
}

async fn outcome(java: &Java, ended: jvm::Result<()>) -> Done {
    let Err(error) = ended else { return Ok(()) };
    match error.exit_code() {
        Some(0) => Ok(()),
        Some(code) => Err(failure(code, "")),
        None => {
            let trace = java.stack_trace(error).await;
            Err(match trace.strip_prefix("biglab.NotSupported: ") {
                Some(rest) => failure(127, rest),
                None => failure(1, uncaught(&trace)).with(java_hbase::explain(&mut java.vm(), &trace).map(Hint::new)),
            })
        }
    }
}

fn check_main(compiler: &mut Compiler, class: &str, launcher: Launcher) -> Done {
    let id = compiler.find_class(class);
    let main = id.and_then(|id| compiler.method_named(id, "main", 1)).filter(|&main| {
        let parameter = compiler.signature(main).params[0];
        compiler.method(main).has(flags::PUBLIC) && compiler.describe(parameter) == "String[]"
    });
    let (is_static, is_void) = main.map_or((false, false), |main| {
        let returns = compiler.signature(main).returns;
        (compiler.method(main).is_static(), compiler.describe(returns) == "void")
    });
    let define = "define the main method as:\n   public static void main(String[] args)";
    let text = match launcher {
        Launcher::Java if main.is_none() => format!(
            "Error: Main method not found in class {class}, please {define}\n\
             or a JavaFX application class must extend javafx.application.Application"
        ),
        Launcher::Java if !is_static => format!("Error: Main method is not static in class {class}, please {define}"),
        Launcher::Java if !is_void => {
            format!("Error: Main method must return a value of type void in class {class}, please \n{define}")
        }
        Launcher::RunJar if main.is_none() => {
            let hint = Hint::new("Name the driver: the class that has `public static void main(String[] args)`.");
            let exception = format!("java.lang.NoSuchMethodException: {class}.main([Ljava.lang.String;)");
            return Err(failure(1, uncaught(&exception)).with(hint));
        }
        Launcher::RunJar if !id.is_some_and(|id| compiler.class(id).has(flags::PUBLIC)) => {
            let exception = format!(
                "java.lang.IllegalAccessException: Class org.apache.hadoop.util.RunJar can not access a member of class \
                 {class} with modifiers \"public{}\"",
                if is_static { " static" } else { "" }
            );
            return Err(
                failure(1, uncaught(&exception)).with(Hint::new("`hadoop jar` can start only a `public` class."))
            );
        }
        Launcher::RunJar if !is_static => {
            return Err(
                failure(1, uncaught("java.lang.NullPointerException")).with(Hint::new("`main` must be `static`."))
            );
        }
        _ => return Ok(()),
    };
    Err(failure(1, text))
}
