//! poise's dispatch, without its `Framework`, which needs serenity's `Client`.

use poise::{CommandInteractionType, FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, Context, CreateAutocompleteResponse, GatewayIntents, Http, Shard, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use std::any::Any;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

pub enum CommandError<E> {
    Failed(E),
    Panicked,
    /// Discord sent a command or an option that this version doesn't have.
    Outdated,
}

impl<U, E> From<FrameworkError<'_, U, E>> for CommandError<E> {
    fn from(error: FrameworkError<'_, U, E>) -> Self {
        match error {
            FrameworkError::Command { error, .. } => Self::Failed(error),
            FrameworkError::CommandPanic { .. } => Self::Panicked,
            _ => Self::Outdated,
        }
    }
}

pub struct Framework<U, E> {
    options: FrameworkOptions<U, E>,
    context: Context,
    manager: Arc<ShardManager>,
}

impl<U, E> Framework<U, E>
where
    U: Send + Sync + 'static,
    E: std::error::Error + Send + Sync + 'static,
{
    /// poise asks for a shard manager and a context. No command uses them, so they are of shards that never run.
    pub async fn new(commands: Vec<poise::Command<U, E>>, http: Http) -> io::Result<Self> {
        let http = Arc::new(http);
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard: idle_shard().await?,
            http: Arc::clone(&http),
        });
        let context = Context {
            data: Arc::default(),
            shard: ShardMessenger::new(&runner),
            shard_id: ShardId(0),
            http,
        };
        let options = FrameworkOptions {
            commands,
            // poise's own cooldowns keep an entry for every user for ever.
            manual_cooldowns: true,
            ..Default::default()
        };
        Ok(Self {
            options,
            context,
            manager,
        })
    }

    pub fn commands(&self) -> &[poise::Command<U, E>] {
        &self.options.commands
    }

    pub async fn run(&self, command: &CommandInteraction, data: &U) -> Result<(), CommandError<E>> {
        let answered = AtomicBool::new(false);
        let scratch = scratch();
        let options = command.data.options();
        let mut path = Vec::new();
        poise::dispatch_interaction(
            self.lend(command, data),
            command,
            &answered,
            &scratch,
            &options,
            &mut path,
        )
        .await?;
        Ok(())
    }

    /// Gives the choices to the caller. poise would send them itself, once, and hide a failure.
    pub async fn suggest(
        &self,
        command: &CommandInteraction,
        data: &U,
    ) -> Result<CreateAutocompleteResponse, CommandError<E>> {
        let answered = AtomicBool::new(false);
        let scratch = scratch();
        let options = command.data.options();
        let mut path = Vec::new();
        let context = poise::extract_command_and_run_checks(
            self.lend(command, data),
            command,
            CommandInteractionType::Autocomplete,
            &answered,
            &scratch,
            &options,
            &mut path,
        )
        .await?;
        let focused = command.data.autocomplete().ok_or(CommandError::Outdated)?;
        let parameters = &context.command().parameters;
        let parameter = parameters
            .iter()
            .find(|parameter| parameter.name == focused.name);
        let suggest = parameter
            .and_then(|parameter| parameter.autocomplete_callback)
            .ok_or(CommandError::Outdated)?;
        Ok(suggest(context, focused.value).await)
    }

    fn lend<'a>(&'a self, command: &CommandInteraction, data: &'a U) -> FrameworkContext<'a, U, E> {
        FrameworkContext {
            serenity_context: &self.context,
            bot_id: command.application_id.get().into(),
            options: &self.options,
            user_data: data,
            shard_manager: &self.manager,
        }
    }
}

fn scratch() -> Mutex<Box<dyn Any + Send + Sync>> {
    Mutex::new(Box::new(()))
}

/// serenity makes a shard only by connecting it, so it shakes hands with this process. It has no token.
async fn idle_shard() -> io::Result<Shard> {
    const HANDSHAKE_TIME: Duration = Duration::from_secs(30);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
    let accept = async {
        let (stream, _) = listener.accept().await?;
        tokio_tungstenite::accept_async(stream)
            .await
            .map_err(io::Error::other)
    };
    let connect = async {
        let info = ShardInfo {
            id: ShardId(0),
            total: 1,
        };
        Shard::new(url, "", info, GatewayIntents::empty(), None)
            .await
            .map_err(io::Error::other)
    };
    let handshake = async { tokio::try_join!(accept, connect) };
    let (_, shard) = tokio::time::timeout(HANDSHAKE_TIME, handshake).await??;
    Ok(shard)
}
