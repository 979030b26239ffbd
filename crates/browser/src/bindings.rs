//! The way in from JavaScript, and the way out to it. `web/src/device/worker.ts` is the other side.

use std::{pin::pin, rc::Rc};

use futures_util::{
    FutureExt,
    future::{Either, select},
};
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::{Device, Entry, Fault, Platform, Request, Waiting, message::json};

#[wasm_bindgen]
extern "C" {
    /// A promise of its fails with the message `full`, `newer`, `unreachable` or `refused`.
    pub type Browser;

    #[wasm_bindgen(method, js_name = random)]
    fn js_random(this: &Browser) -> Vec<u8>;
    #[wasm_bindgen(method, js_name = sleep)]
    fn js_sleep(this: &Browser, milliseconds: u32) -> Promise;
    #[wasm_bindgen(method, js_name = get)]
    fn js_get(this: &Browser, key: &str) -> Promise;
    #[wasm_bindgen(method, js_name = scan)]
    fn js_scan(this: &Browser, prefix: &str) -> Promise;
    #[wasm_bindgen(method, js_name = commit)]
    fn js_commit(this: &Browser, read: Array, writes: Array) -> Promise;
    #[wasm_bindgen(method, js_name = changed)]
    fn js_changed(this: &Browser) -> Promise;
    #[wasm_bindgen(method, js_name = exchange)]
    fn js_exchange(this: &Browser, offer: &str, language: &str) -> Promise;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

fn wait<T>(promise: Promise, read: impl FnOnce(JsValue) -> T + 'static) -> Waiting<T> {
    let fault = |error: JsValue| match error
        .dyn_ref()
        .map(js_sys::Error::message)
        .map(String::from)
        .as_deref()
    {
        Some("full") => Fault::Full,
        Some("newer") => Fault::Newer,
        Some("unreachable") => Fault::Unreachable,
        _ => Fault::Refused,
    };
    JsFuture::from(promise).map(move |result| result.map(read).map_err(fault)).boxed_local()
}

fn pairs(entries: Vec<Entry>) -> Array {
    entries.into_iter().map(|(key, value)| Array::of2(&key.into(), &value.into())).collect()
}

impl Platform for Browser {
    fn now(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn random(&self) -> [u8; 16] {
        self.js_random().try_into().expect("the worker gives 16 bytes")
    }

    fn sleep(&self, milliseconds: u32) -> Waiting<()> {
        wait(self.js_sleep(milliseconds), drop)
    }

    fn get(&self, key: &str) -> Waiting<Option<String>> {
        wait(self.js_get(key), |value| value.as_string())
    }

    fn scan(&self, prefix: &str) -> Waiting<Vec<(String, String)>> {
        let pair = |pair: JsValue| {
            let pair: Array = pair.unchecked_into();
            pair.get(0).as_string().zip(pair.get(1).as_string())
        };
        wait(self.js_scan(prefix), move |all| Array::from(&all).iter().filter_map(pair).collect())
    }

    fn commit(&self, read: Vec<Entry>, writes: Vec<Entry>) -> Waiting<bool> {
        wait(self.js_commit(pairs(read), pairs(writes)), |stored| stored.is_truthy())
    }

    fn changed(&self) -> Waiting<()> {
        wait(self.js_changed(), drop)
    }

    fn exchange(&self, offer: String, language: &str) -> Waiting<String> {
        wait(self.js_exchange(&offer, language), |text| text.as_string().unwrap_or_default())
    }
}

#[wasm_bindgen]
pub struct Engine(Rc<Device>);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser) -> Self {
        std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        #[cfg(feature = "simd")]
        dvaoka_net::enable_wasm_simd();
        Self(Rc::new(Device::new(browser)))
    }

    /// Takes a [`Request`] as JSON. The promise gives the answer as JSON and its body, or nothing
    /// if `aborted` settles first.
    pub fn answer(&self, head: &str, body: Vec<u8>, line: Function, aborted: Promise) -> Promise {
        let request = Request { body, ..serde_json::from_str(head).unwrap_or_default() };
        let device = self.0.clone();
        future_to_promise(async move {
            let line = |text: &str| drop(line.call1(&JsValue::NULL, &text.into()));
            Ok(match select(pin!(device.answer(&request, &line)), JsFuture::from(aborted)).await {
                Either::Left((answer, _)) => {
                    Array::of2(&json(&answer).into(), &Uint8Array::from(&answer.body[..])).into()
                }
                Either::Right(_) => JsValue::UNDEFINED,
            })
        })
    }
}
