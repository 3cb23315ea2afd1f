//! Trying the database, the token, the application's settings and any BCDice-API, without going online.

use reqwest::Url;

use super::database::explain;
use crate::answer::Text;
use crate::bcdice::{ApiFault, BcdiceApi};
use crate::config::Config;
use crate::discord::Application;
use crate::games::CATALOG;
use crate::store::Store;

pub enum Finding {
    Sound(Text),
    /// The bot runs, but could do more.
    Advice(Text),
    Fault(Text),
}

pub async fn check(config: &Config) -> Vec<Finding> {
    let mut findings = vec![
        Finding::Sound(text!("host-check-settings")),
        database(config).await,
    ];
    match application(config).await {
        Ok(application) => {
            let accepted = text!("host-token-accepted", invitation = application.invitation());
            findings.push(Finding::Sound(text!(
                "host-check-token",
                finding = accepted
            )));
            findings.extend(portal_settings(&application));
            findings.push(Finding::Sound(application.about_chat()));
        }
        Err(fault) => findings.push(Finding::Fault(text!("host-check-token", finding = fault))),
    }
    if let Some(address) = &config.bcdice_api {
        findings.push(match bcdice(address).await {
            Ok(count) => Finding::Sound(text!("host-bcdice-sound", count = count)),
            Err(ApiFault::Silent) => Finding::Fault(text!("host-bcdice-silent")),
            Err(_) => Finding::Fault(text!("host-bcdice-nonsense")),
        });
    }
    findings
}

/// Tries each of its routes, and gives the number of its systems.
async fn bcdice(address: &Url) -> Result<usize, ApiFault> {
    let api = BcdiceApi::new(address.clone()).map_err(|_| ApiFault::Silent)?;
    let listed = api.list().await?;
    let plain = CATALOG.default_game().grammar.bcdice_id.unwrap_or_default();
    api.system(plain).await?;
    api.roll(plain, "1D6+1").await?;
    Ok(listed.len())
}

async fn database(config: &Config) -> Finding {
    let about_database = |finding: Text| text!("host-check-database", finding = finding);
    let rehearsal = async { Store::new(&config.database_url)?.rehearse().await };
    match rehearsal.await {
        Ok(()) => Finding::Sound(about_database(text!("host-database-sound"))),
        Err(error) => Finding::Fault(about_database(explain(&error))),
    }
}

async fn application(config: &Config) -> Result<Application, Text> {
    let token = config.token.as_deref().ok_or(text!("host-token-missing"))?;
    Application::of_token(token, config.api_proxy.as_ref())
        .await
        .map_err(|error| error.explain())
}

fn portal_settings(application: &Application) -> Vec<Finding> {
    let about_application = |finding: Text| text!("host-check-application", finding = finding);
    let mut findings = Vec::new();
    if let Some(fault) = application.fault() {
        findings.push(Finding::Fault(about_application(fault)));
    }
    for advice in application.advice() {
        findings.push(Finding::Advice(about_application(advice)));
    }
    if findings.is_empty() {
        findings.push(Finding::Sound(about_application(text!(
            "host-application-sound"
        ))));
    }
    findings
}
