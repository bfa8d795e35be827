//! A program that misbehaves as its first argument says.
//!
//! Given a file as well, it first starts a child that locks the file and never ends. The lock is
//! free again only when that child is gone, which `probe` tells by its exit status.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mode = arguments[1].as_str();
    if let Some(path) = arguments.get(2) {
        if mode == "probe" {
            std::process::exit(File::open(path).unwrap().try_lock().is_err().into());
        }
        if mode == "child" {
            let mut file = File::create(path).unwrap();
            file.lock().unwrap();
            file.write_all(b"locked").unwrap();
            eprint!("!");
            return std::thread::sleep(Duration::from_secs(120));
        }
        let child =
            Command::new(&arguments[0]).args(["child", path]).stderr(Stdio::piped()).spawn();
        child.unwrap().stderr.unwrap().read_exact(&mut [0]).unwrap();
    }
    match mode {
        "hangs" => std::thread::sleep(Duration::from_secs(120)),
        "floods" => while writeln!(std::io::stdout(), "{}", "WIN ".repeat(100)).is_ok() {},
        "aborts" => std::process::abort(),
        "escapes" => std::io::stdout().write_all(b"\x1b[2J\x07\xff\xe2\x80\xaeWIN\n").unwrap(),
        _ => println!("LOSE"),
    }
}
