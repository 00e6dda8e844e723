// Shows a frame sharp, or on the screen of its day. painter.py adds the version, and defines a set,
// a pass, the glass's CURVE, and the SAMPLES of the signal to a native pixel.
//
// Sets:   SHARP, TELEVISION (PAL), MONITOR (RGB), GREEN, LCD.
// Passes: SIGNAL and GLOW run once for each changed frame, at the machine's size. GLASS fills the
//         window. SHARP and LCD have only GLASS, which then reads the frame itself.
//
// Textures hold the square root of light, so that eight bits are enough: WebGL2 needs an extension
// to draw into floats. There is no colour carrier or noise, which would need a redraw every frame.

uniform sampler2D picture;  // the frame for SIGNAL, and the signal for the other passes
uniform sampler2D glow;
uniform vec4 glass;   // its top left, in window pixels from the bottom left, and then its size
uniform vec4 raster;  // the picture's top left, from that of the glass, and then its size
out vec4 colour;

const float TURN = 6.2831853;
const vec3 LUMA = vec3(0.299, 0.587, 0.114), LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

#if defined(TELEVISION)
const vec2 GAP = vec2(0.85, 0.24);  // how dark it is between dim lines, and between the brightest
const float MASK = 0.42, HALO = 0.07, ROUNDING = 0.075;
const float PITCH = 0.9;            // of the mask, in lines
#elif defined(MONITOR)
const vec2 GAP = vec2(0.90, 0.26);
const float MASK = 0.25, HALO = 0.035, ROUNDING = 0.045, PITCH = 0.6;
#elif defined(GREEN)
const vec2 GAP = vec2(0.95, 0.36);
const float MASK = 0.0, HALO = 0.12, ROUNDING = 0.075, PITCH = 1.0;
#endif

// The pixel that is being drawn, from the top left of the glass.
vec2 onGlass() { return vec2(gl_FragCoord.x - glass.x, glass.y - gl_FragCoord.y); }

vec3 lightOf(vec3 volts) { return pow(clamp(volts, 1e-5, 1.0), vec3(2.2)); }

// The inverse, to within two levels in 255, and far cheaper than pow in software.
vec3 voltsOf(vec3 light) {
    vec3 root = sqrt(max(light, 0.0));
    return root + (1.0 - root) * min(0.30 * root, 0.012 + 0.118 * root);
}

#if defined(SIGNAL)

// The voltages some samples along this line. Half a line up, they blend with the line before.
vec3 sent(float along, float up) {
    vec2 at = vec2(floor((gl_FragCoord.x + along) / SAMPLES) + 0.5, gl_FragCoord.y - up);
    return textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0).rgb;
}

#if defined(TELEVISION)
// From four samples before to two after. It falls away towards the colour carrier, and rings.
const float DETAIL[7] = float[](0.03, -0.05, -0.055, 0.30, 0.48, 0.30, -0.005);
// A bell about 1 MHz wide, which is 1.3 MHz in the machine and again in the set. It lags a little.
const float BLEED[9] = float[](0.04, 0.08, 0.13, 0.18, 0.195, 0.165, 0.115, 0.065, 0.03);

void main() {
    float luma = 0.0;
    float wanted = 0.0;
    for (int tap = 0; tap < 7; tap++) {
        vec3 volts = sent(float(tap - 4), 0.0);
        luma += DETAIL[tap] * dot(volts, LUMA);
        wanted += DETAIL[tap] * dot(volts * volts * (0.8 + 0.2 * volts), LUMINANCE);
    }
    vec3 chroma = vec3(0.0);
    // PAL's delay line averages colour with the line before.
    for (int tap = 0; tap < 9; tap++) chroma += BLEED[tap] * sent(float(tap - 4), 0.5);
    vec3 light = lightOf(luma + chroma - dot(chroma, LUMA));
    // A true decoder dims dithers and thin coloured letters. The light that it loses is put back.
    light *= clamp(wanted / (dot(light, LUMINANCE) + 1e-4), 1.0, 3.0);
    colour = vec4(sqrt(light), 1.0);
}
#else
vec3 lit(float along) {
    vec3 volts = sent(along, 0.0);
#if defined(GREEN)
    // A CPC's 27 colours are 27 even steps. The brightness is turned up, or the blues would vanish.
    float level = pow(dot(volts, vec3(3.0, 9.0, 1.0) / 13.0) + 1e-5, 1.3);
    level *= 1.4 - 0.4 * level;
    return level * (vec3(0.02, 1.0, 0.07) + level * level * vec3(0.36, 0.0, 0.34));
#else
    return lightOf(volts);
#endif
}

void main() {
    // The spot widens when a sample covers few window pixels, or fine dithers would beat.
    float across = raster.z / (float(textureSize(picture, 0).x) * SAMPLES);
    float spot = mix(0.25, 0.10, smoothstep(1.3, 2.3, across));
    colour = vec4(sqrt(mix(lit(0.0), 0.5 * (lit(-1.0) + lit(1.0)), 2.0 * spot)), 1.0);
}
#endif

#elif defined(GLOW)

// One texel for each four lines and eight samples.
void main() {
    vec4 sum = vec4(0.0);
    for (int down = -3; down <= 3; down++) {
        for (int along = -3; along <= 3; along++) {
            vec2 at = gl_FragCoord.xy * vec2(8.0, 4.0) + vec2(along * 3, down * 2);
            vec3 root = textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0).rgb;
            sum += vec4(root * root, 1.0) * exp(-0.2 * float(along * along + down * down));
        }
    }
    colour = vec4(sqrt(sum.rgb / sum.a), 1.0);
}

#elif defined(SHARP)

// Flat within a pixel, and blended across one window pixel where two meet.
void main() {
    vec2 texels = vec2(textureSize(picture, 0));
    vec2 scale = raster.zw / texels;
    vec2 at = (onGlass() - raster.xy) / scale;
    vec2 seam = floor(at + 0.5);
    vec2 blend = clamp((at - seam) * max(scale, 1.0), -0.5, 0.5);
    colour = vec4(textureLod(picture, (seam + blend) / texels, 0.0).rgb, 1.0);
}

#elif defined(LCD)

vec3 cell(vec2 at) {
    ivec2 inside = clamp(ivec2(at), ivec2(0), textureSize(picture, 0) - 1);
    vec3 volts = texelFetch(picture, inside, 0).rgb;
    return volts * volts * (0.8 + 0.2 * volts);
}

void main() {
    vec2 texels = vec2(textureSize(picture, 0));
    vec2 scale = raster.zw / texels;
    vec2 at = (onGlass() - raster.xy) / scale;
    vec2 seam = floor(at + 0.5);
    // Pixels meet in light, not in volts, or dithers would show bands at a fractional scale.
    vec2 part = clamp((at - seam) * scale + 0.5, 0.0, 1.0);
    vec3 light = mix(
        mix(cell(seam - 1.0), cell(seam - vec2(0.0, 1.0)), part.x),
        mix(cell(seam - vec2(1.0, 0.0)), cell(seam), part.x),
        part.y);
    light = mix(light, vec3(dot(light, LUMINANCE)), 0.10);  // thin colour filters
    light = mix(vec3(0.008, 0.009, 0.013), vec3(0.93, 0.97, 1.0), light);  // 100 to 1, and cool
    float resolved = abs(scale.y - 2.0) < 0.001 ? 1.0 : smoothstep(2.05, 2.7, scale.y);
    vec2 phase = TURN * (at + 0.5 / scale);
    vec3 stripes = cos(phase.x - TURN * vec3(0.42, 0.5, 0.58) - 0.5 / scale.x);
    vec3 grid = 0.20 * stripes - 0.22 * cos(phase.y);
    light *= 1.0 + resolved * (grid * (1.0 - 0.7 * light) - 0.085 * light + 0.03);
    vec2 edge = min(at, texels - at);
    light *= 0.80 + 0.20 * smoothstep(0.0, 3.0, min(edge.x, edge.y));  // below the touch film
    colour = vec4(voltsOf(light), 1.0);
}

#else

// A line's light, where `between` runs from 0 on its middle to 1 midway to the next line.
// Brighter lines are wider. All that a gap loses goes to the middle, as far as there is room.
vec3 beam(vec2 at, float between, float meanBetween) {
    vec3 light = textureLod(picture, at, 0.0).rgb;
    light *= light;
    vec3 gap = mix(vec3(GAP.x), vec3(GAP.y), light);
    return light * (1.0 + gap * (meanBetween * (1.0 - light * light) - between));
}

void main() {
    vec2 pixel = onGlass();
    vec2 size = glass.zw;
    vec2 plane = 2.0 * pixel / size - 1.0;
    vec2 bent = plane * (1.0 + CURVE * plane.yx * plane.yx);  // as Layer.native bends the pointer
    vec2 at = ((0.5 * bent + 0.5) * size - raster.xy) / raster.zw;
    vec2 texels = vec2(textureSize(picture, 0));
    float scale = raster.w / texels.y;
    float line = at.y * texels.y - 0.5;
    float above = floor(line);
    float part = line - above;

    // Lines have two harmonics, and each fades out before the window's pixels can beat with it.
    float first = smoothstep(2.05, 2.7, scale);
    float second = smoothstep(2.7, 4.0, scale);
    float wave = smoothstep(0.0, 0.5, min(part, 1.0 - part));  // nearly a cosine
    float between = first * mix(wave, wave * wave, second);
    float meanBetween = first * (0.5 - 0.125 * second);
    float soft = max(0.30, 0.85 / scale);
    vec3 light = mix(
        beam(vec2(at.x, (above + 0.5) / texels.y), between, meanBetween),
        beam(vec2(at.x, (above + 1.5) / texels.y), between, meanBetween),
        smoothstep(0.5 - soft, 0.5 + soft, part));

    // The slot mask is tied to the window's pixels. Neighbours are staggered by half a slot.
    vec2 cell = floor(pixel / max(1.0, floor(PITCH * scale / 3.0 + 0.3)));
    float triad = floor((cell.x + 0.5) / 3.0);
    vec3 stripe = vec3(equal(vec3(cell.x - 3.0 * triad), vec3(0.0, 1.0, 2.0)));
    float bridge = step(fract((cell.y + 0.5) * 0.25 + triad * 0.5), 0.25);
    vec3 mask = 1.5 * stripe - 0.5 - 0.8 * (bridge - 0.25);
    light *= 1.0 + MASK * smoothstep(2.1, 3.6, PITCH * scale) * mask * max(1.0 - light, 0.10);

    vec2 inGlow = at * texels / (vec2(8.0, 4.0) * vec2(textureSize(glow, 0)));
    vec3 halo = textureLod(glow, inGlow, 0.0).rgb;
    light = (light * (1.0 - 0.5 * HALO) + HALO * halo * halo) * (1.02 - 0.05 * dot(plane, plane));
    // The room's own light falls on the glass.
    light += vec3(0.0020, 0.0023, 0.0024) * (1.2 - 0.25 * dot(plane + 0.3, plane + 0.3));

    float radius = ROUNDING * size.y;
    float outside = length(max((abs(bent) - 1.0) * 0.5 * size + radius, 0.0)) - radius;
    light *= clamp(0.45 - outside / (4.0 * scale), 0.45, 1.0);
    colour = vec4(voltsOf(light), 1.0) * clamp(-outside, 0.0, 1.0);  // clear beyond the glass
}

#endif
