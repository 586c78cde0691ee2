//! What no recording of a real JVM can check: pausing, limits, forks and the collector's dealings with Rust.

use base::{Clock, Config};
use biglab_jvm::{Java, Program, Result};
use java_syntax::Source;
use javac::{Compiler, Library, Origin};
use process::{Process, System};
use std::{
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

/// A VM for a class `T` with these members.
fn vm(members: &str) -> Java {
    let mut compiler = Compiler::new(Library { classes: java_library::CLASSES, real_names: "" }, Box::new(()));
    compiler.add(Source::new("T.java", &format!("public class T {{ {members} }}")), Origin::Source);
    let errors: Vec<_> = compiler.check().iter().filter(|found| found.is_error()).map(|error| error.render()).collect();
    assert!(errors.is_empty(), "{}", errors.concat());
    let system = Rc::new(System::new(Clock::new(0), Config::default()));
    Java::new(Program::new(compiler, &[]), Process::login(system, Vec::new()))
}

fn step<T>(future: Pin<&mut impl Future<Output = T>>) -> Poll<T> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(result) = step(future.as_mut()) {
            return result;
        }
    }
}

async fn call(java: &Java, method: &str) -> Result<i32> {
    Ok(java.call_static("T", method, &[]).await?.get())
}

/// The result of `T.run()`, or what it throws.
fn run(java: &Java) -> String {
    block_on(async {
        match call(java, "run").await {
            Ok(result) => result.to_string(),
            Err(error) => java.describe(error).await,
        }
    })
}

#[test]
fn endless_loops_pause_and_leave_the_vm_usable() {
    for body in [
        "for (;;) turns++;",
        "for (;;) try { turns++; throw new Error(); } catch (Error e) {}",
        "turns++; try { spin(); } finally { spin(); }",
        "for (int[] a = new int[1 << 20]; ; turns++) System.arraycopy(a, 0, a, 1, a.length - 1);",
        "for (String s = \"\"; ; turns++) s += turns;",
    ] {
        let java =
            vm(&format!("static int turns; static void spin() {{ {body} }} static int run() {{ return turns; }}"));
        {
            let mut spinning = pin!(call(&java, "spin"));
            (0..3).for_each(|_| assert!(step(spinning.as_mut()).is_pending(), "{body}"));
        }
        assert!((1..1_000_000).contains(&run(&java).parse().unwrap()), "{body}");
    }
}

#[test]
fn a_full_heap_is_an_error_that_can_be_caught() {
    let java = vm("static int fill() {
            int count = 0;
            try { for (Object[] all = null; ; count++) all = new Object[] {all, new long[1 << 20]}; }
            catch (OutOfMemoryError full) { return count; }
        }
        static int run() { return Math.min(fill(), fill()); }");
    assert!((31..=40).contains(&run(&java).parse().unwrap()));
    for array in ["long[Integer.MAX_VALUE]", "int[99999][99999]", "int[99999][99999][0]"] {
        let java = vm(&format!("static int run() {{ return new {array}.length; }}"));
        assert_eq!(run(&java), "java.lang.OutOfMemoryError: Java heap space");
    }
}

#[test]
fn recursion_through_rust_overflows_javas_stack_first() {
    let java = vm("static int run() throws Throwable { return new T().again(); }
    int again() throws Throwable {
        try { return (Integer) T.class.getDeclaredMethod(\"again\").invoke(this); }
        catch (java.lang.reflect.InvocationTargetException e) { throw e.getCause(); }
    }");
    assert_eq!(run(&java), "java.lang.StackOverflowError");
}

#[test]
fn a_method_with_too_many_variables_is_refused() {
    let with = |count: usize| {
        let locals: String = (1..=count).map(|index| format!("int v{index} = v{} + 1; ", index - 1)).collect();
        run(&vm(&format!("static int run() {{ int v0 = 0; {locals} return v{count}; }}")))
    };
    assert_eq!(with(250), "250");
    assert!(with(300).contains("over 255 variables at once, is not supported in biglab"));
}

#[test]
fn a_fork_has_static_fields_of_its_own() {
    let java = vm("static int count = 10; static int run() { return ++count; }");
    let fork = java.fork(java.process());
    assert_eq!([run(&java), run(&java), run(&fork), run(&java)], ["11", "12", "11", "13"]);
}

#[test]
fn the_collector_drops_rust_state_unless_it_is_rooted() {
    let java = vm("static int run() { for (int i = 0; i < 1000; i++) new int[1000].clone(); return 0; }");
    let (lost, kept) = (Rc::new("lost"), Rc::new("kept"));
    let root = {
        let mut vm = java.vm();
        vm.new_state(lost.clone());
        let object = vm.new_state(kept.clone());
        vm.root(object)
    };
    run(&java);
    assert_eq!((Rc::strong_count(&lost), Rc::strong_count(&kept)), (1, 2));
    assert_eq!(**java.vm().state::<Rc<&str>>(root.get()).unwrap(), "kept");
}
