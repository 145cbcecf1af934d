"""The listener: a microphone or a browser's audio in, `heard` out."""

import gc
import itertools
import queue
import sys
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import numpy as np
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from sayfly_msgs import msg
from std_msgs.msg import Bool

from sayfly.dialogue.hearing import MICROPHONE
from sayfly.dialogue.order_age import UNKNOWN_TICK
from sayfly.errors import SayflyError
from sayfly.flight_log.recordings import Recordings
from sayfly.language.interpreter import Interpreter
from sayfly.nodes.conversions import LATEST
from sayfly.nodes.parameters import read_parameters
from sayfly.processes import return_free_memory
from sayfly.speech.addressing import addressing_for
from sayfly.speech.audio import RATE, Samples, decibels, from_pcm
from sayfly.speech.events import Event, Heard, Missed
from sayfly.speech.loading import expect, open_transcriber
from sayfly.speech.microphone import Microphone
from sayfly.speech.own_voice import Saying
from sayfly.speech.remote import Label, Piece, Progress, RemoteTalk
from sayfly.speech.segmenter import LONGEST_S, Segmenter
from sayfly.speech.vocabulary import mission_names
from sayfly.world.description import load_world
from sayfly.world.saved_places import SavedPlaces

_SILENT_DB = -120.0
_BEHIND_S = 0.05
_MAX_SEEN = 200


class Listener:
    """The node that turns audio into orders."""

    def __init__(self, node: Node) -> None:
        settings, arguments = read_parameters(node, "none")
        speech = addressing_for(settings.speech, arguments.vehicle)
        # One thread each for the stop and for the decoding: a second here would take from them.
        encoder = settings.encoder.model_copy(update={"threads": 1})
        self._interpreter = Interpreter(settings.model_copy(update={"encoder": encoder}))
        self._interpreter.interpret("go forwrad, then land")
        self._world = load_world(arguments.world).atlas().names
        self._places, self._call_sign = SavedPlaces(settings.places.file), speech.call_sign
        self._drones = arguments.call_signs
        self._seen: dict[str, None] = {}
        """The names that a perception node has given."""
        self._known = self._names()
        self._worker = ThreadPoolExecutor(1, "decoding")
        self._transcriber = open_transcriber(
            settings, self._interpreter, self._known, self._worker, self._drones
        )
        self._stamps = self._stamps_now()
        self._segmenter = Segmenter(self._transcriber, speech, self._on_event)
        self._microphone = Microphone(speech.microphone)
        self._has_microphone = speech.microphone != "none"
        self._remote = RemoteTalk(
            self._transcriber,
            speech,
            settings.failsafe.link_timeout_s,
            self._pass_on,
            self._on_progress,
        )
        self._recordings = Recordings(settings.log)
        self._status = msg.Listening(addressing=speech.addressing, level_db=_SILENT_DB)
        self._sender = f"listener-{uuid.uuid4().hex[:8]}"
        self._ids = (f"{MICROPHONE}-{uuid.uuid4().hex[:8]}" for _ in itertools.count())
        self._ticks: deque[tuple[float, int]] = deque(maxlen=600)
        self._errands: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._keys: deque[tuple[float, bool]] = deque()
        """When the talk key went down or up. Each waits for the audio that came before it."""
        self._origin = time.monotonic()
        """When the first sample would have been heard, had there been no gap since."""
        self._keyed_at, self._loudest_db = 0.0, _SILENT_DB
        self._ending = threading.Event()
        self._heard = node.create_publisher(msg.Heard, "heard", 100)
        self._listening = node.create_publisher(msg.Listening, "listening", 10)
        self._transcripts = node.create_publisher(msg.Transcript, "talk/transcript", 10)
        node.create_subscription(msg.Talk, "talk/audio", self._on_audio, 300)
        node.create_subscription(msg.State, "state", self._on_state, LATEST)
        node.create_subscription(msg.Objects, "objects", self._on_objects, LATEST)
        node.create_subscription(Bool, "talk", self._on_talk, 10)
        node.create_subscription(msg.Speaking, "/speaking", self._on_speaking, 10)
        node.create_timer(0.1, self._show, clock=Clock(clock_type=ClockType.STEADY_TIME))
        gc.freeze()
        sys.setswitchinterval(0.001)
        # Only now is the microphone opened, so that nothing said during the load is ever heard.
        self._tend_microphone()
        jobs = self._listen, self._listen_remotely, self._maintain
        self._threads = [threading.Thread(target=job) for job in jobs]
        for thread in self._threads:
            thread.start()
        node.get_logger().info(f"Ready. {self._transcriber.recogniser.name} is listening.")

    def close(self, _: Any) -> None:
        self._ending.set()
        for thread in self._threads:
            thread.join()
        self._microphone.close()
        self._worker.shutdown(cancel_futures=True)
        self._recordings.close()

    def _listen(self) -> None:
        """Only this thread touches the segmenter."""
        while not self._ending.is_set():
            block = self._microphone.read(0.1)
            if block:
                self._origin = block.at - (self._segmenter.position + len(block.samples)) / RATE
            while not self._errands.empty():
                self._errands.get()()
            while self._keys and (block is None or self._keys[0][0] <= block.at):
                self._segmenter.key(self._keys.popleft()[1])
            if block is None:
                continue
            self._loudest_db = max(self._loudest_db, decibels(block.samples))
            # What is said to a browser is heard here too, and must not be flown twice.
            if block.is_torn or self._remote.is_active:
                self._segmenter.tear()
            self._segmenter.feed(block.samples, self._microphone.waiting_s > _BEHIND_S)

    def _listen_remotely(self) -> None:
        while not self._ending.is_set():
            self._remote.work(0.2)

    def _tend_microphone(self) -> None:
        if self._has_microphone:
            self._microphone.maintain()

    def _maintain(self) -> None:
        was_busy = False
        while not self._ending.wait(0.4):
            self._tend_microphone()
            is_busy = self._segmenter.is_busy or self._remote.is_active
            if was_busy and not is_busy:
                return_free_memory()
            was_busy = is_busy
            if not is_busy and (stamps := self._stamps_now()) != self._stamps:
                self._stamps = stamps
                self._worker.submit(self._expect_anew)

    def _stamps_now(self) -> object:
        with suppress(SayflyError):
            return (
                self._interpreter.taught.stamp(),
                self._places.stamp(),
                mission_names(),
                len(self._seen),
            )
        return None

    def _expect_anew(self) -> None:
        self._known[:] = self._names()
        recogniser = self._transcriber.recogniser
        expect(recogniser, self._interpreter, self._call_sign, self._known, self._drones)

    def _on_objects(self, message: msg.Objects) -> None:
        if len(self._seen) < _MAX_SEEN:
            self._seen |= dict.fromkeys(each.name[:100] for each in message.objects[:_MAX_SEEN])

    def _names(self) -> list[str]:
        names = [*self._world, *self._seen.copy()]
        try:
            return [*names, *(place.name for place in self._places.read(""))]
        except SayflyError:  # The commander has said what is wrong with the file.
            return names

    def _show(self) -> None:
        if not all(thread.is_alive() for thread in self._threads):
            raise SayflyError("Listening has failed.")
        if not self._has_microphone:
            return  # Or the commander would take it for one that is lost.
        status, microphone = self._status, self._microphone
        if status.keyed and time.monotonic() - self._keyed_at > LONGEST_S:
            self._on_talk(Bool(data=False))  # Its release was lost.
        status.microphone, status.problem = microphone.name, microphone.problem
        status.speech = self._remote.is_active or (
            bool(microphone.name) and self._segmenter.hears_speech
        )
        status.level_db, self._loudest_db = self._loudest_db, _SILENT_DB
        self._listening.publish(status)

    def _on_event(self, event: Event) -> None:
        self._status.missed = event.reason if isinstance(event, Missed) else ""
        if not isinstance(event, Heard):
            self._status.partial = event.text
            return
        began = self._origin + event.not_before / RATE
        tick = next((t for at, t in reversed(self._ticks.copy()) if at <= began), UNKNOWN_TICK)
        label = Label(next(self._ids), tick, self._sender)
        self._pass_on(label, event, self._segmenter.audio_of(event))
        self._status.partial = event.guesses[0].text

    def _pass_on(self, label: Label, heard: Heard, audio: Samples) -> None:
        alternatives = [
            msg.Alternative(text=guess.text, confidence=float(guess.confidence))
            for guess in heard.guesses
        ]
        message = msg.Heard(source=MICROPHONE, alternatives=alternatives, **asdict(label))
        message.sent_tick = self._ticks[-1][1] if self._ticks else label.tick
        self._heard.publish(message)
        self._recordings.keep(label.id, audio)

    def _on_audio(self, message: msg.Talk) -> None:
        self._remote.put(
            Piece(
                Label(message.id[:100], message.tick or UNKNOWN_TICK, message.sender[:200]),
                message.sequence,
                message.rate,
                _samples_of(message),
                is_last=message.ending != msg.Talk.MORE,
                is_cancelled=message.ending not in (msg.Talk.MORE, msg.Talk.RELEASED),
            )
        )

    def _on_progress(self, progress: Progress) -> None:
        self._transcripts.publish(msg.Transcript(**asdict(progress)))

    def _on_state(self, message: msg.State) -> None:
        self._ticks.append((time.monotonic(), message.tick))

    def _on_talk(self, message: Bool) -> None:
        if message.data and not self._status.keyed:
            self._keyed_at = time.monotonic()
        self._status.keyed = message.data
        self._keys.append((time.monotonic(), message.data))

    def _on_speaking(self, message: msg.Speaking) -> None:
        now, samples = time.monotonic(), _samples_of(message)
        self._remote.note_saying(Saying(message.text, samples, 0, message.speaker), now)
        self._errands.put(
            lambda: self._segmenter.own_voice.add(
                Saying(message.text, samples, int((now - self._origin) * RATE), message.speaker)
            )
        )


def _samples_of(message: "msg.Speaking | msg.Talk") -> Samples:
    return from_pcm(np.asarray(message.samples, "<i2").tobytes())
