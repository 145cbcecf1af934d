// Joins the link to the parts of the page.

import { Chat } from "./chat.js";
import { $, html, render } from "./dom.js";
import { showInstruments } from "./instruments.js";
import { Link } from "./link.js";
import { Chart } from "./map.js";
import { Offers } from "./offers.js";
import { Orders } from "./orders.js";
import { showPlan } from "./plan.js";
import { Sheets } from "./sheets.js";
import { drones, items, setup } from "./store.js";
import { Talk } from "./talk.js";

const UNSENT = "Nothing that you type or say now will be sent later.";
const ALARMS = {
  lost: ["Connection lost", `The drone may still be flying, and STOP may not reach it. ${UNSENT} Reconnecting…`],
  token: ["Token needed", "Open the link that Sayfly printed as it started, or enter its token."],
  silent: ["No signal from the drone", `The console is running, but it hears no drone. ${UNSENT}`],
};

const link = new Link(onFrame, onLoss);
const chat = new Chat(send);
const talk = new Talk(link);
const orders = new Orders(link, chat, () => talk.cancel(), showChat);
const offers = new Offers(send, () => chart.mark(null));
const sheets = new Sheets(send, () => offers.close());
const chart = new Chart((target) => {
  sheets.close();
  offers.open(target);
});
let selected = kept();
let isDrawDue = false;

function send(text, about) {
  orders.send(text, about);
}

/** Whatever is sent, its answer must be in view. */
function showChat() {
  sheets.close();
  offers.close();
}

/** The chosen drone outlasts a reload, or Land would come to mean another. */
function kept(name) {
  try {
    if (name) sessionStorage.setItem("sayfly-drone", name);
    return sessionStorage.getItem("sayfly-drone");
  } catch {
    return name; // Storage is turned off.
  }
}

function onFrame(frame, isFirst) {
  if (isFirst) items.clear();
  for (const [key, value] of Object.entries(frame.items)) items.set(key, value);
  link.silenceMs = 1000 * setup().silence_s;
  const entries = Object.keys(frame.items).filter((key) => key.startsWith("entry/"));
  chat.show(entries.map((key) => items.get(key)), setup().run, isFirst);
  for (const notice of frame.notices) chat.warn(notice);
  if (frame.speech) talk.transcribed(frame.speech);
  showLink(items.get("link")?.up ? "" : "silent");
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
}

function onLoss(why) {
  orders.noteLoss();
  showLink(why);
  draw();
}

function showLink(fault) {
  const wasDown = document.body.dataset.link === "lost";
  const alarm = fault ? (ALARMS[fault] ?? ["Not connected", fault]) : null;
  if (!render($("alarm"), alarm, () => (alarm ? [html("strong", {}, alarm[0]), " ", alarm[1]] : []))) return;
  document.body.dataset.link = fault ? "lost" : "up";
  document.title = alarm ? `${alarm[0].toUpperCase()} · Sayfly` : "Sayfly console";
  $("link").dataset.tone = fault ? "bad" : "good";
  $("link-text").textContent = fault ? "No link" : "Link";
  $("token-form").hidden = fault !== "token";
  for (const button of document.querySelectorAll("[data-needs-link]")) {
    button.setAttribute("aria-disabled", Boolean(fault)); // `disabled` would throw the focus away.
  }
  if (fault) talk.cancel();
  if (fault === "token") $("token").focus();
  if (wasDown && !fault) chat.say("Connected.");
}

function draw() {
  isDrawDue = false;
  if (!setup()) return;
  const all = drones();
  const isUp = document.body.dataset.link === "up";
  const drone = all.find(({ name }) => name === selected) ?? all[0];
  orders.show(all, drone, isUp);
  showInstruments(all, drone, isUp);
  showPlan(drone, send);
  sheets.show(drone);
  offers.show(drone);
  chart.show(all, drone);
}

$("fleet").addEventListener("change", (event) => {
  selected = kept(event.target.value);
  draw();
});
$("token-form").addEventListener("submit", (event) => {
  event.preventDefault();
  link.useToken($("token").value);
  $("token").value = "";
});

// Safari lays its keyboard over the page, and so over STOP.
for (const type of ["resize", "scroll"]) {
  visualViewport.addEventListener(type, () => {
    const { height, offsetTop, scale } = visualViewport;
    const isCovered = scale < 1.01 && height < innerHeight - 1;
    document.body.style.setProperty("--seen-height", isCovered ? `${height}px` : "");
    document.body.style.setProperty("--seen-top", isCovered ? `${offsetTop}px` : "");
  });
}
if (matchMedia("(pointer: fine)").matches) $("order").focus();
