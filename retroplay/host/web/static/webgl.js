// The painter's `Gpu` in a browser. host/painter.py says what each method does.

const VERSION = "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n";

export class WebGl {
  #gl;
  /** @type {(WebGLProgram | null)[]} By number, as are the textures and their frame buffers. */
  #programs = [null];
  /** @type {(WebGLTexture | null)[]} */
  #textures = [null];
  /** @type {(WebGLFramebuffer | null)[]} */
  #buffers = [null];
  /** @type {WebGLProgram | null} */
  #program = null;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * @param {string} vertex
   * @param {string} fragment
   */
  link(vertex, fragment) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [
      this.#shader(gl.VERTEX_SHADER, vertex),
      this.#shader(gl.FRAGMENT_SHADER, fragment),
    ].filter((shader) => shader !== null);
    if (gl.isContextLost()) return 0; // a new painter starts when it returns
    for (const shader of shaders) gl.attachShader(program, shader);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error("this browser's WebGL2 cannot compile the picture's shader");
    }
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, "glow"), 1);
    return this.#programs.push(program) - 1;
  }

  texture() {
    const gl = this.#gl;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return this.#textures.push(texture) - 1;
  }

  /**
   * @param {number} texture
   * @param {number} width
   * @param {number} height
   * @param {PythonBytes} [rgba]
   */
  fill(texture, width, height, rgba) {
    const gl = this.#gl;
    const pixels = rgba?.getBuffer("u8");
    const data = pixels?.data ?? null;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[texture]);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    pixels?.release();
  }

  clear() {
    this.#aim(0);
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
  }

  /**
   * @param {number} program
   * @param {number} picture
   * @param {number} glow
   */
  use(program, picture, glow) {
    const gl = this.#gl;
    this.#program = this.#programs[program];
    gl.useProgram(this.#program);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[glow]);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[picture]);
  }

  /**
   * @param {string} uniform
   * @param {number[]} values
   */
  give(uniform, ...values) {
    const gl = this.#gl;
    if (this.#program) gl.uniform4fv(gl.getUniformLocation(this.#program, uniform), values);
  }

  /** @param {boolean} on */
  blend(on) {
    const gl = this.#gl;
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (on) gl.enable(gl.BLEND);
    else gl.disable(gl.BLEND);
  }

  /**
   * @param {number} target
   * @param {[left: number, bottom: number, width: number, height: number]} area
   */
  draw(target, ...area) {
    this.#aim(target);
    this.#gl.viewport(...area);
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, 3);
  }

  /** @param {number} target */
  #aim(target) {
    const gl = this.#gl;
    const isNew = !(target in this.#buffers);
    if (isNew) this.#buffers[target] = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#buffers[target]);
    if (!isNew) return;
    const texture = this.#textures[target];
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /**
   * @param {number} kind
   * @param {string} source
   */
  #shader(kind, source) {
    const shader = this.#gl.createShader(kind);
    if (!shader) return null;
    this.#gl.shaderSource(shader, VERSION + source);
    this.#gl.compileShader(shader);
    return shader;
  }
}
