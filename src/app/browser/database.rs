//! IndexedDB, as the archive of snapshots and undo history. It may be full or blocked, as localStorage may.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use ironspike::archive::{Archive, Write};
use ironspike::campaign::{PREFIX, Trouble};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const STORE: &str = "archive";

pub struct IndexedDb;

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

async fn connect() -> Result<Rc<Database>, idb::Error> {
    let mut opening = Factory::new()?.open(PREFIX, Some(1))?;
    opening.on_upgrade_needed(|event| {
        let _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = Rc::new(opening.await?);
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

async fn store(mode: TransactionMode) -> Result<ObjectStore, idb::Error> {
    // Safari closes the connection of a page that has slept.
    let begun = CONNECTION.with_borrow(|database| database.as_ref()?.transaction(&[STORE], mode).ok());
    match begun {
        Some(transaction) => transaction.object_store(STORE),
        None => connect().await?.transaction(&[STORE], mode)?.object_store(STORE),
    }
}

fn starting_with(prefix: &str) -> Result<Option<Query>, idb::Error> {
    Ok(Some(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?.into()))
}

fn texts(values: Vec<JsValue>) -> Vec<String> {
    values.iter().map(|value| value.as_string().unwrap_or_default()).collect()
}

async fn read(prefix: &str, with_values: bool) -> Result<[Vec<String>; 2], idb::Error> {
    let store = store(TransactionMode::ReadOnly).await?;
    let keys = store.get_all_keys(starting_with(prefix)?, None)?;
    if !with_values {
        return Ok([texts(keys.await?), Vec::new()]);
    }
    let (keys, values) = (keys.into_future(), store.get_all(starting_with(prefix)?, None)?.into_future());
    Ok([texts(keys.await?), texts(values.await?)])
}

/// Says whether the writes were committed.
async fn commit(writes: Vec<Write>) -> Result<bool, idb::Error> {
    let store = store(TransactionMode::ReadWrite).await?;
    for (key, value) in writes {
        let asked = match value {
            Some(value) => store.put(&value.into(), Some(&key.into())).map(drop),
            None => store.delete(JsValue::from(key)).map(drop),
        };
        asked.inspect_err(|_| drop(store.transaction().abort()))?;
    }
    // Awaiting the transaction itself would answer the first failed write, and leave the rest to throw.
    let mut transaction = store.transaction().commit()?;
    let ended = js_sys::Promise::new(&mut |committed, aborted| {
        transaction.on_complete(move |_| drop(committed.call0(&JsValue::NULL)));
        transaction.on_abort(move |_| drop(aborted.call0(&JsValue::NULL)));
    });
    Ok(JsFuture::from(ended).await.is_ok())
}

impl Archive for IndexedDb {
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, Trouble> {
        let [keys, _] = read(prefix, false).await.or(Err(Trouble::Blocked))?;
        Ok(keys)
    }

    async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, Trouble> {
        let [keys, values] = read(prefix, true).await.or(Err(Trouble::Blocked))?;
        Ok(keys.into_iter().zip(values).collect())
    }

    async fn write(&self, writes: Vec<Write>) -> Result<(), Trouble> {
        if commit(writes).await.or(Err(Trouble::Blocked))? { Ok(()) } else { Err(Trouble::Full) }
    }
}
