//! Where a PostgreSQL database is, and how to trust it.

use std::{fmt, net::IpAddr, str::FromStr};

use anyhow::{Context, Result, anyhow, ensure};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};
use tokio_postgres_rustls::MakeRustlsConnect;

const FORM: &str = "that is not a PostgreSQL URL like postgres://USER:PASSWORD@HOST/NAME. \
    Percent-encode any punctuation in the password";

#[derive(Clone)]
pub struct PostgresUrl {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    host: String,
}

/// No error quotes the URL, since it may hold a password.
impl FromStr for PostgresUrl {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        let (place, query) = url.split_once('?').unwrap_or((url, ""));
        // With any other `@`, a piece of the password could be taken for the host, and printed.
        ensure!(!query.contains('@') && place.matches('@').count() <= 1, FORM);
        let (mut kept, mut root_file) = (Vec::new(), None);
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            match pair.split_once('=') {
                Some(("sslrootcert", "system")) => {}
                Some(("sslrootcert", path)) => {
                    root_file = Some(percent_encoding::percent_decode_str(path).decode_utf8()?)
                }
                // Certificates and host names are always verified.
                Some(("sslmode", "verify-ca" | "verify-full")) => kept.push("sslmode=require"),
                _ => kept.push(pair),
            }
        }
        let mut config: Config =
            format!("{place}?{}", kept.join("&")).parse().map_err(|_| anyhow!(FORM))?;
        if !query.contains("sslmode=") && config.get_hosts().iter().all(is_this_machine) {
            config.ssl_mode(SslMode::Disable);
        }
        config.application_name("memory-maze");

        let mut roots = RootCertStore::empty();
        match root_file {
            None => drop(
                roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs),
            ),
            Some(path) => {
                let file = CertificateDer::pem_file_iter(&*path);
                for certificate in
                    file.with_context(|| format!("cannot read sslrootcert {path}"))?
                {
                    roots.add(certificate?)?;
                }
            }
        }
        #[allow(deprecated, reason = "the alternative to ring would add minutes to every build")]
        let provider = rustls::crypto::ring::default_provider().into();
        let tls =
            ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let tls = tls.with_root_certificates(roots);
        let host =
            place.rsplit('@').next().unwrap_or_default().trim_start_matches("postgres://").into();
        Ok(Self { config, host, tls: MakeRustlsConnect::new(tls.with_no_client_auth()) })
    }
}

fn is_this_machine(host: &Host) -> bool {
    let Host::Tcp(name) = host else { return true };
    name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "PostgreSQL on {}", self.host)
    }
}
