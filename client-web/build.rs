//! Builds the web client in a copy under `OUT_DIR`, unless `MAZE_WEB_DIST` names a built one.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

const LOCK: &str = "package-lock.json";
const SOURCES: [&str; 6] =
    ["index.html", "package.json", LOCK, "src", "tsconfig.json", "vite.config.ts"];

fn main() {
    println!("cargo::rerun-if-env-changed=MAZE_WEB_DIST");
    match env::var_os("MAZE_WEB_DIST").map_or_else(build, |dist| prebuilt(dist.as_ref())) {
        Ok(dist) => {
            println!("cargo::rustc-env=MAZE_WEB_BUILT={}", dist.display());
            memory_serve::load_directory(dist.join("assets"));
        }
        Err(error) => println!("cargo::error={error:#}"),
    }
}

fn prebuilt(dist: &Path) -> Result<PathBuf> {
    println!("cargo::rerun-if-changed={}", dist.display());
    ensure!(
        dist.is_absolute() && dist.join("index.html").is_file(),
        "MAZE_WEB_DIST must be the absolute path of a built client-web/dist"
    );
    Ok(dist.into())
}

fn build() -> Result<PathBuf> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let npm = which::which("npm").ok().context(
        "building the web page needs Node.js 20.19 or later with npm: install it, or set MAZE_WEB_DIST to a built page",
    )?;
    let copy = Path::new(&env::var("OUT_DIR")?).join("client");
    fs::create_dir_all(&copy)?;
    fs_extra::dir::remove(copy.join("src"))?;
    fs_extra::copy_items(&SOURCES, &copy, &fs_extra::dir::CopyOptions::new().overwrite(true))?;

    let run = |arguments: &[&str]| {
        let status = Command::new(&npm).args(arguments).current_dir(&copy).status()?;
        ensure!(
            status.success(),
            "`npm {}` failed; it needs Node.js 20.19 or later",
            arguments.join(" ")
        );
        Ok(())
    };
    let installed_lock = copy.join("node_modules").join(LOCK);
    if fs::read(&installed_lock).ok() != Some(fs::read(LOCK)?) {
        run(&["ci", "--include=dev", "--no-audit", "--no-fund"])?;
        fs::copy(LOCK, installed_lock)?;
    }
    run(&["run", "build"])?;
    Ok(copy.join("dist"))
}
