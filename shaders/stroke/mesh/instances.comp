#version 460
// Culls each instance of a mesh, projects it, and deals what is left of it out as jobs. A large mesh has several threads.
#include "stroke/host.glsl"
#include "stroke/cover.glsl"
#include "stroke/instance.glsl"

#define OLD_PROJECTIONS ProjectionArray(BUFFERS.old_projections).at

void add_jobs(uint list, uint chunk, uint count) {
    uint size = THREADS * SETTINGS.share, first = chunk * JOBS_IN_CHUNK * size;
    if (first >= count) return;
    uint jobs = min((count - first - 1u) / size + 1u, JOBS_IN_CHUNK), taken = atomicAdd(JOB_LISTS[list].count, jobs);
    COVER_GROUPS(JOB_LISTS[list], taken + jobs);
    for (uint job = 0u; job < jobs; job++) JOBS[FIRST_JOBS[list] + taken + job] = uvec2(instance_index, first + job * size);
}

// From the view to what `Projection::pixel_from_mesh` gives for a source.
mat4 pixel_from_view(uint source, Tile tile) {
    mat4 rows = transpose(VIEW.pixel_from_view);
    if (source == SOURCE_LINES) rows[2] = vec4(0.0, 0.0, -1.0, 0.0);
    if (source == SOURCE_SILHOUETTE) {
        rows[0] = rows[0] / tile.zoom - rows[3] * float(tile.origin.x);
        rows[1] = rows[1] / tile.zoom - rows[3] * float(tile.origin.y);
        rows[2] = vec4(0.0, 0.0, 1.0, tile.far) / (tile.far - tile.near);
    }
    return transpose(rows);
}

// Unlike an inverse, this exists for a flattened mesh too.
vec4 eye_in(mat4 view_from_mesh) {
    float scale = max(largest(mat3(view_from_mesh)), 1e-30);
    mat3 axes = mat3(view_from_mesh) / scale, adjugate = transpose(cofactors(axes));
    float determinant = (adjugate * axes)[0][0];
    vec4 eye = VIEW.orthographic != 0u ? vec4(adjugate[2], 0.0) : vec4(adjugate * (view_from_mesh[3].xyz / -scale), determinant);
    return eye * (determinant < 0.0 ? -1.0 : 1.0) / max(max(max(abs(eye.x), abs(eye.y)), max(abs(eye.z), abs(eye.w))), 1e-30);
}

// Where the instance was in the last frame, if that is known and matters.
void look_back(uint source, mat4 to_pixels) {
    uint subject = instance.subject;
    if (subject == NONE || SETTINGS.old_projection_count == 0u || subject >= OLD_HEADER.subjects) return;
    // Objects that come or go shift the records of the others.
    uint old = OLD_STATES[subject].first_instance + instance_index - instance.first_of_subject;
    if (old >= SETTINGS.old_projection_count || OLD_PROJECTIONS[old].id != instance.id || FIGURES[subject * VIEW.rows].rows << 16 == 0u) return;
    projection.pixel_from_before = OLD_PROJECTIONS[old].pixel_from_mesh;
    if (source == SOURCE_SILHOUETTE) {
        mat4 then = OLD_STATES[subject].pose.view_from_model, now = STATES[subject].pose.view_from_model;
        mat4 before = OLD_PROJECTIONS[old].view_from_mesh;
        float scale = max(largest(mat3(then)), 1e-30);
        mat3 adjugate = transpose(cofactors(mat3(then) / scale));
        float determinant = (adjugate * (mat3(then) / scale))[0][0];
        if ((SUBJECTS[subject].flags & SUBJECT_FLOWS) == 0u || abs(determinant) < 1e-12) return;
        mat4 carry = mat4(mat3(now) / scale * adjugate / determinant);
        carry[3] = now[3];
        before[3].xyz -= then[3].xyz;
        projection.pixel_from_before = to_pixels * carry * before;
    }
    projection.positions_before = SETTINGS.parity == 0u ? instance.odd_positions : instance.even_positions;
}

void project(uint source, Tile tile, mat4 view_from_mesh, bool has_lines) {
    mat4 to_pixels = pixel_from_view(source, tile);
    vec4 eye = eye_in(view_from_mesh), sphere = instance.sphere;
    // Rounding grows with the distance to the eye, and with the size of the mesh's own numbers.
    float edge_on = 1e-5 * length(eye.xyz - sphere.xyz * eye.w) + 3e-7 * (length(sphere.xyz) + sphere.w) * abs(eye.w);
    uvec2 positions = SETTINGS.parity == 0u ? instance.even_positions : instance.odd_positions;
    float scale = max(length(view_from_mesh[0].xyz), max(length(view_from_mesh[1].xyz), length(view_from_mesh[2].xyz)));
    float front = instance.winding * sign(determinant(mat3(view_from_mesh) / max(scale, 1e-30)));
    projection = Projection(view_from_mesh, to_pixels * view_from_mesh, mat4(0.0), eye, positions, uvec2(0u), instance.planes, 0u,
                            edge_on, front, scale, instance.id);
    look_back(source, to_pixels);
    bool deformed = source == SOURCE_LINES && is_null(instance.planes) && instance.sector_count > 0u;
    if (has_lines && (deformed || source == SOURCE_EDGES && tile.offset > 0.0)) {
        projection.planes = BUFFERS.vertices;
        projection.first_vertex = take(POOL_VERTICES, deformed ? instance.sector_count : instance.vertex_count);
    }
    PROJECTIONS[instance_index] = projection;
}

void main() {
    ivec4 area = ink_area();
    if (thread_index() == 0u) {
        uvec2 groups = uvec2(max(area.zw - area.xy, 0) + int(GROUP_SIDE) - 1) / GROUP_SIDE;
        Word3s(BUFFERS.blend_groups).at[0] = uvec3(groups, 1u);
    }
    if (thread_index() >= SETTINGS.chunk_count) return;
    uvec2 chunk = Word2s(BUFFERS.chunks).at[thread_index()];
    instance_index = chunk.x;
    instance = INSTANCES[instance_index];
    uint subject = instance.subject == NONE ? 0u : instance.subject;
    uint source = instance.subject == NONE ? SOURCE_LINES : SUBJECTS[subject].source;
    Tile tile = STATES[subject].tile;
    mat4 view_from_mesh = view_from(instance.world_from_mesh, instance.fine);

    bool has_lines = instance.id != 0u && instance.subject != NONE && tile.in_view != 0u, drawn = has_lines && tile.batch != NONE;
    if (source == SOURCE_LINES) {
        Cover cover = cover_of(view_from_mesh[3].xyz, instance.bounds);
        // What is hidden itself hides nothing more.
        bool hidden = is_hidden_within(cover, 0.0), near_ink = overlaps(cover, vec2(area.xy) - GRID_MARGIN, vec2(area.zw) + GRID_MARGIN);
        has_lines = has_lines && (!hidden || (SUBJECTS[subject].flags & SUBJECT_XRAY) != 0u);
        drawn = instance.id != 0u && (!hidden || has_lines && instance.surface != NONE) && near_ink && area.z > area.x;
    }
    if (chunk.y == 0u) {
        PROJECTIONS[instance_index].id = 0u;
        if (instance.subject != NONE) STATES[subject].first_instance = instance.first_of_subject;
        if (has_lines || drawn) project(source, tile, view_from_mesh, has_lines);
    }

    if (drawn && instance.raster != NONE) add_jobs(instance.raster, chunk.y, instance.triangle_count);
    if (!has_lines || source == SOURCE_SILHOUETTE) return;
    add_jobs(JOBS_FEATURES, chunk.y, instance.feature_count);
    if (source != SOURCE_LINES || (LineStyleArray(BUFFERS.line_styles).at[SUBJECTS[subject].style * VIEW.rows].kinds >> KIND_CONTOUR & 1u) == 0u) return;
    add_jobs(JOBS_CONTOURS, chunk.y, instance.face_count);
    if (is_null(instance.planes)) add_jobs(JOBS_SECTORS, chunk.y, instance.sector_count);
}
