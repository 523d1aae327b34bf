// The clock. The embedded video has one frame a tick, and leads while it plays, so the meshes stay on it.

export class Player {
  tick = 0;
  playing = false;
  #speed = 1;
  #request = 0;

  /** `video` may be null. `onChange` is called whenever `tick` or `playing` changes. */
  constructor(ticks, fps, video, onChange) {
    Object.assign(this, { ticks, fps, video, onChange });
    video?.addEventListener("ended", () => {
      this.tick = ticks - 1;
      this.pause();
    });
    video?.addEventListener("error", () => {
      this.pause();
      this.video = null;
    });
  }

  set speed(speed) {
    this.#speed = speed;
    if (this.video) this.video.playbackRate = speed;
  }

  seek(tick) {
    this.tick = Math.min(Math.max(Math.round(tick), 0), this.ticks - 1);
    this.position = this.tick;
    if (this.video) this.video.currentTime = (this.tick + 0.5) / this.fps;
    this.onChange();
  }

  toggle() {
    if (this.playing) return this.pause();
    this.playing = true;
    this.seek(this.tick === this.ticks - 1 ? 0 : this.tick);
    this.video?.play().catch(() => {}); // A pause that comes before the first frame rejects it.
    this.#next(performance.now());
  }

  pause() {
    this.playing = false;
    if (this.video) this.video.cancelVideoFrameCallback(this.#request);
    else cancelAnimationFrame(this.#request);
    this.video?.pause();
    this.seek(this.tick);
  }

  #next(before) {
    const advance = (now, shown) => {
      const elapsed = (Math.max(now - before, 0) / 1000) * this.#speed;
      this.position = shown ? Math.round(shown.mediaTime * this.fps) : this.position + elapsed * this.fps;
      this.tick = Math.min(Math.floor(this.position), this.ticks - 1);
      if (this.tick === this.ticks - 1) return this.pause();
      this.onChange();
      this.#next(now);
    };
    this.#request = this.video ? this.video.requestVideoFrameCallback(advance) : requestAnimationFrame(advance);
  }
}
