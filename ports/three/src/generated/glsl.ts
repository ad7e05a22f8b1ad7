// Generated from ports/three/shaders. See docs/engines.md.

export const LINES = `
bool edges_faces_eye(vec3 normal,vec3 to_eye){
return dot(normal,to_eye)>1e-5*length(normal)*length(to_eye);
}
bool edges_is_silhouette(vec3 left_normal,vec3 right_normal,vec3 to_eye){
return edges_faces_eye(left_normal,to_eye)!=edges_faces_eye(right_normal,to_eye);
}
vec2 edges_coordinates(vec2 from,vec2 to,vec2 outward,float period){
float periods=distance(from,to)/period;
if(periods>=0.7)return vec2(0.0,floor(periods+0.5));
float angle=floor(atan(outward.x,-outward.y)/0.785398163+0.5)*0.785398163;
vec2 along=vec2(cos(angle),sin(angle));
return vec2(dot(from,along),dot(to,along))/period;
}
float edges_coverage(float along,float across,float half_length,float radius){
float away=length(vec2(max(abs(along)-half_length,0.0),across));
return clamp(radius+0.5-away,0.0,1.0)*min(2.0*radius,1.0);
}
struct Strip{
vec3 position;
vec4 pixels;
vec2 marks;
};
vec2 strip_channel(vec2 uv,vec2 marker){return vec2(uv.x,marker.y<0.5?1.0-uv.y:uv.y);}
vec3 strip_unit(vec2 point){
float z=1.0-abs(point.x)-abs(point.y);
return normalize(vec3(point-sign(point)*max(-z,0.0),z));
}
vec2 strip_on_screen(vec3 move,vec3 at,bool orthographic){
return(orthographic?move.xy:move.xy-at.xy*move.z/at.z)*vec2(1.0,-1.0);
}
Strip strip_vertex(vec3 position,vec3 x,vec3 y,vec3 z,vec2 uv0,vec2 uv2,vec2 uv3,vec2 uv4,vec2 uv5,
vec2 size,float focal,float near,bool orthographic,float width,float period){
mat3 view_from_file=mat3(x,y,z);
vec2 corner=strip_channel(uv0,uv3);
vec3 along=strip_unit(strip_channel(uv2,uv3));
vec3 left=strip_unit(strip_channel(uv4,uv3)),right=strip_unit(strip_channel(uv5,uv3));
float side=corner.y*2.0-1.0;
vec3 on_edge=position-view_from_file*left*(side*uv3.x/64.0);
vec3 a=on_edge-view_from_file*along*(uv3.x*corner.x),b=a+view_from_file*along*uv3.x;
vec3 into_left=view_from_file*cross(left,along),into_right=view_from_file*cross(along,right);
vec3 edge=(b-a)*sign(dot(cross(x,y),z));
left=normalize(cross(edge,into_left));
right=normalize(cross(into_right,edge));
vec3 to_eye=orthographic?vec3(0.0,0.0,-1.0):-(a+b);
if(!edges_is_silhouette(left,right,to_eye)||max(a.z,b.z)<=near)return Strip(on_edge,vec4(0.0),vec2(0.0));
if(a.z<near)a=mix(a,b,(near-a.z)/(b.z-a.z));
if(b.z<near)b=mix(b,a,(near-b.z)/(a.z-b.z));
vec2 from=size/2.0+vec2(a.x,-a.y)*focal/(orthographic?1.0:a.z);
vec2 to=size/2.0+vec2(b.x,-b.y)*focal/(orthographic?1.0:b.z);
vec2 forward=from==to?vec2(1.0,0.0):normalize(to-from),outward=vec2(forward.y,-forward.x);
vec2 pixel=(corner.x<0.5?from-forward*(width/2.0+1.0):to+forward*(width/2.0+1.0))
+outward*side*(width/2.0+1.0);
float depth=corner.x<0.5?a.z:b.z;
depth=max(depth-2.0*width*(orthographic?1.0:depth)/focal,near*1.001);
vec3 moved=vec3((pixel-size/2.0)*vec2(1.0,-1.0)*(orthographic?1.0:depth)/focal,depth);
vec3 inward=abs(dot(left,to_eye))>=abs(dot(right,to_eye))?into_left:into_right;
vec4 pixels=vec4(from,to);
if(dot(outward,strip_on_screen(inward,a,orthographic))>0.0){
pixels=pixels.zwxy;
outward= -outward;
}
vec2 mean=strip_on_screen(left+right,a,orthographic);
if(dot(left,right)>0.5)outward=dot(mean,outward)<0.0?-mean:mean;
return Strip(moved,pixels,edges_coordinates(pixels.xy,pixels.zw,outward,period));
}
float strip_opacity(vec2 pixel,vec4 pixels,vec2 marks,float width,float period,float dash,bool round_caps,float phase){
float span=marks.y-marks.x,long_side=distance(pixels.xy,pixels.zw);
float reach=dash>=1.0?0.5:max(dash/2.0-(round_caps?width/2.0/period:0.0),0.0);
vec2 ends=marks-fract(phase);
float first=ceil(min(ends.x,ends.y)-reach-1e-3),last=floor(max(ends.x,ends.y)+reach+1e-3);
if(abs(span)<1e-6||first>last)return 0.0;
vec2 forward=(pixels.zw-pixels.xy)/long_side,away=pixel-pixels.xy;
float along=dot(away,forward),across=dot(away,vec2(-forward.y,forward.x));
float mark=clamp(floor(ends.x+span*along/long_side+0.5),first,last);
vec2 whole=(mark+vec2(-reach,reach)*sign(span)-ends.x)/span*long_side;
vec2 part=clamp(whole,0.0,long_side);
float opacity=edges_coverage(along-(part.x+part.y)/2.0,across,(part.y-part.x)/2.0,width/2.0);
if(round_caps||dash<=0.0||dash>=1.0)return opacity;
return opacity*clamp(along-whole.x+0.5,0.0,1.0)*clamp(whole.y-along+0.5,0.0,1.0);
}
struct MeshLinesPen{
vec3 color;
float width;
float period;
float dash;
bool round_caps;
float phase;
float wobble;
float wavelength;
};
struct MeshLinesView{
mat4 view_from_model;
float focal;
float near;
bool orthographic;
float reference_depth;
float perspective;
float crease;
bool two_sided;
};
struct MeshLinesEdge{
vec3 normal;
vec3 tangent;
float turn;
};
struct MeshLinesVertex{
vec3 position;
vec4 from;
vec4 to;
vec4 rest_from;
vec4 rest_to;
vec4 here;
vec4 sides;
};
MeshLinesEdge mesh_lines_edge(vec3 from,vec3 to,vec3 left,vec3 right){
vec3 tangent=normalize(to-from),normal=normalize(cross(tangent,left-from));
vec3 other=cross(right-from,tangent),beyond=cross(tangent,normal);
float turn=dot(other,other)>0.0?atan(dot(other,beyond),dot(other,normal)):0.0;
return MeshLinesEdge(normal*cos(turn/2.0)+beyond*sin(turn/2.0),tangent,turn);
}
float mesh_lines_rise(vec3 normal,vec3 to_eye,vec2 move){
float facing=dot(normal,to_eye);
return-dot(normal.xy,move)/(facing<0.0?min(facing,-1e-3):max(facing,1e-3));
}
MeshLinesVertex mesh_lines_vertex(vec3 position,vec3 normal,vec3 tangent,vec4 rest,vec4 shape,MeshLinesView view,
MeshLinesPen contour,MeshLinesPen crease,MeshLinesPen border){
vec3 x=view.view_from_model[0].xyz,y=view.view_from_model[1].xyz,z=view.view_from_model[2].xyz;
vec3 at=(view.view_from_model*vec4(position,1.0)).xyz,along=mat3(x,y,z)*tangent;
bool is_last=rest.w>1.5;
MeshLinesVertex result=MeshLinesVertex(at,vec4(0.0),vec4(0.0),vec4(0.0),vec4(0.0),vec4(0.0),vec4(0.0));
float half_turn=shape.x/2.0+(shape.x<0.0?-5e-4:5e-4);
vec3 middle=normalize(normal)*cos(half_turn),aside=normalize(cross(tangent,normal))*sin(half_turn);
mat3 cofactors=mat3(cross(y,z),cross(z,x),cross(x,y))*sign(dot(cross(x,y),z));
vec3 left=normalize(cofactors*(middle-aside)),right=normalize(cofactors*(middle+aside));
vec3 to_eye=view.orthographic?vec3(0.0,0.0,1.0):-normalize(at);
bool left_faces=edges_faces_eye(left,to_eye),right_faces=edges_faces_eye(right,to_eye);
bool grazes=min(abs(dot(left,to_eye)),abs(dot(right,to_eye)))<shape.z+1e-4;
float kind=shape.y<0.0?2.0:(shape.y>=view.crease?1.0:0.0);
vec2 pen=vec2(0.0);
if(kind<1.5&&contour.width>0.0&&(left_faces!=right_faces||grazes))pen=vec2(contour.width,contour.wobble);
if(kind>0.5&&(left_faces||right_faces||grazes||view.two_sided)){
pen=max(pen,kind>1.5?vec2(border.width,border.wobble):vec2(crease.width,crease.wobble));
}
if(!(pen.x>0.0))return result;
float near=view.near+abs(view.near)*1e-3;
if(-at.z<near){
vec3 other=at+along*(is_last?-shape.w:shape.w);
if(-other.z<=near)return result;
at=mix(at,other,(near+at.z)/(at.z-other.z));
}
float depth=view.orthographic?1.0:-at.z,unit=depth/view.focal;
float nearness=view.orthographic?1.0:view.reference_depth/depth;
float scale=min(pow(nearness,view.perspective),16.0),radius=pen.x*scale/2.0;
vec3 ahead=vec3(at.xy,-at.z),flip=vec3(1.0,1.0,-1.0);
vec2 forward=strip_on_screen(along*flip,ahead,view.orthographic);
forward=dot(forward,forward)>0.0?normalize(forward):vec2(1.0,0.0);
vec2 outward=strip_on_screen((left+right)*flip,ahead,view.orthographic);
outward=dot(outward,outward)>0.0?normalize(outward):vec2(0.0);
vec2 pixel=vec2(at.x,-at.y)/unit+outward*(kind<0.5?min(radius,1.0)+pen.y*min(nearness,1.0)/3.0:0.0);
float reach=radius+pen.y+1.0,side=mod(rest.w,2.0)<0.5?-1.0:1.0;
vec2 move=(forward*(is_last?1.0:-1.0)+vec2(forward.y,-forward.x)*side)*reach;
float left_rise=mesh_lines_rise(left,to_eye,vec2(move.x,-move.y));
float right_rise=mesh_lines_rise(right,to_eye,vec2(move.x,-move.y));
float rise=(shape.x>0.0)==left_faces?min(left_rise,right_rise):max(left_rise,right_rise);
if(left_faces!=right_faces)rise=left_faces?left_rise:right_rise;
float pulled=max(-at.z-(clamp(rise,0.0,4.0*reach)+1.5*reach)*unit,near);
float w=view.orthographic?1.0:pulled;
result.position=vec3((pixel+move)*vec2(1.0,-1.0)*w/view.focal,-pulled);
vec3 origin=view.view_from_model[3].xyz;
vec2 anchor=vec2(origin.x,-origin.y)*view.focal/(view.orthographic?1.0:max(abs(origin.z),length(origin.xy))+1e-20);
float density=length(x)*view.focal/(view.orthographic?1.0:view.reference_depth);
vec4 own=vec4(pixel-anchor,scale,1.0),own_rest=vec4(rest.xyz*density,1.0/nearness);
if(is_last){
result.to=own;
result.rest_to=own_rest;
}else{
result.from=own;
result.rest_from=own_rest;
}
result.here=vec4(vec3(own.xy+move,1.0)*w,kind);
result.sides=vec4(left_faces||right_faces?1.0:0.0,left_faces&&right_faces?0.0:1.0,outward);
return result;
}
vec2 mesh_lines_wobble(vec3 place){
vec3 turned=mat3(vec3(2.0,2.0,1.0),vec3(-2.0,1.0,2.0),vec3(1.0,-2.0,2.0))*place*2.1;
vec3 waves=sin(turned+1.3*sin(turned.yzx*0.61+vec3(1.0,2.0,4.0)));
return vec2(waves.x+waves.z,waves.y-waves.z)*0.4;
}
vec4 mesh_lines_pixel(MeshLinesVertex it,bool two_sided,MeshLinesPen contour,MeshLinesPen crease,MeshLinesPen border){
if(!(min(it.from.w,it.to.w)>0.0))return vec4(0.0);
bool is_contour=it.here.w<1.5&&contour.width>0.0&&min(it.sides.x,it.sides.y)>0.0;
if(!is_contour&&(it.here.w<0.5|| !(two_sided||it.sides.x>0.0)))return vec4(0.0);
MeshLinesPen pen=contour;
if(!is_contour)pen=crease;
if(it.here.w>1.5)pen=border;
vec3 from=it.from.xyz/it.from.w,to=it.to.xyz/it.to.w;
vec2 pixel=it.here.xy/it.here.z,span=to.xy-from.xy;
float square=max(dot(span,span),1e-12),share=clamp(dot(pixel-from.xy,span)/square,0.0,1.0);
float width=pen.width*mix(from.z,to.z,share);
if(pen.wobble>0.0){
vec4 first=it.rest_from/it.from.w,last=it.rest_to/it.to.w;
vec4 rest=mix(first,last,share*first.w/mix(last.w,first.w,share));
pixel-=mesh_lines_wobble(rest.xyz/pen.wavelength)*pen.wobble/max(rest.w,1.0);
share=clamp(dot(pixel-from.xy,span)/square,0.0,1.0);
}
if(pen.dash>=1.0){
float cover=edges_coverage(0.0,distance(pixel,from.xy+span*share),0.0,width/2.0);
float rim=share>0.0&&share<1.0?1.0:cover/clamp(width,1e-6,1.0);
return vec4(pen.color,cover*rim*rim*rim*rim);
}
vec2 outward=vec2(span.y,-span.x);
vec4 ends=vec4(from.xy,to.xy);
if(is_contour&&dot(outward,it.sides.zw)<0.0){
ends=ends.zwxy;
outward= -outward;
}
if(it.here.w<0.5)outward=it.sides.zw;
vec2 marks=edges_coordinates(ends.xy,ends.zw,outward,pen.period);
return vec4(pen.color,strip_opacity(pixel,ends,marks,width,pen.period,pen.dash,pen.round_caps,pen.phase));
}
MeshLinesVertex tensen_lines_found;
vec4 tensen_texel(highp sampler2D list,const int index){
int width=textureSize(list,0).x;
return texelFetch(list,ivec2(index%width,index/width),0);
}
MeshLinesPen tensen_lines_pen(const mat4 pen,const mat4 frame){
float scale=frame[1].x;
return MeshLinesPen(pen[0].rgb,pen[0].w*scale,max(pen[1].x*scale,3.0),pen[1].y,pen[1].z>0.0,
fract(pen[1].w*frame[1].y),pen[2].x*scale,pen[2].y*scale);
}
vec3 tensen_lines_skinned(const vec3 point,const vec4 joints,const vec4 weights,highp sampler2D bones){
vec4 sum=vec4(0.0);
for(int nth=0;nth<4;nth++){
if(weights[nth]==0.0)continue;
int first=int(joints[nth])*4;
mat4 bone=mat4(tensen_texel(bones,first),tensen_texel(bones,first+1),tensen_texel(bones,first+2),tensen_texel(bones,first+3));
sum+=bone*vec4(point,1.0)*weights[nth];
}
return sum.xyz;
}
vec3 tensen_lines_vertex(const vec3 rest,const vec4 corners,const vec2 own,const int instance,const mat4 view_from_model,
const mat4 bind,const mat4 unbind,highp sampler2D records,highp sampler2D bones,highp sampler2D morphs,
const mat4 frame,const mat4 settings,const mat4 contour,const mat4 crease,const mat4 border){
int skin=int(settings[1].x),targets=int(settings[1].y);
ivec4 first=ivec4(corners)*(1+skin+targets);
vec3 points[4];
for(int nth=0;nth<4;nth++)points[nth]=tensen_texel(records,first[nth]).xyz;
int row=min(instance,textureSize(morphs,0).y-1);
for(int target=1;target<=targets;target++){
float weight=texelFetch(morphs,ivec2(target,row),0).r;
if(weight==0.0)continue;
for(int nth=0;nth<4;nth++)points[nth]+=tensen_texel(records,first[nth]+skin+target).xyz*weight;
}
for(int nth=0;nth<skin*2;nth++){
vec3 bound=(bind*vec4(points[nth],1.0)).xyz;
vec3 posed=tensen_lines_skinned(bound,tensen_texel(records,first[nth]+1),tensen_texel(records,first[nth]+2),bones);
points[nth]=(unbind*vec4(posed,1.0)).xyz;
}
MeshLinesEdge edge=mesh_lines_edge(points[0],points[1],points[2],points[3]);
MeshLinesView view=MeshLinesView(view_from_model,frame[0].x,frame[0].y,frame[0].z>0.0,frame[0].w,
settings[0].x,settings[0].y,settings[0].z>0.0);
MeshLinesPen rim=tensen_lines_pen(border,frame);
rim.width*=settings[0].w;
tensen_lines_found=mesh_lines_vertex(own.x>1.5?points[1]:points[0],edge.normal,edge.tangent,vec4(rest,own.x),
vec4(edge.turn,own.y,0.0,distance(points[0],points[1])),view,
tensen_lines_pen(contour,frame),tensen_lines_pen(crease,frame),rim);
return tensen_lines_found.position;
}
vec4 tensen_lines_varying(const int nth){
MeshLinesVertex it=tensen_lines_found;
return nth<4?mat4(it.from,it.to,it.rest_from,it.rest_to)[nth&3]:(nth==4?it.here:it.sides);
}
vec4 tensen_lines_pixel(const vec4 v0,const vec4 v1,const vec4 v2,const vec4 v3,const vec4 v4,const vec4 v5,
const mat4 frame,const mat4 settings,const mat4 contour,const mat4 crease,const mat4 border){
return mesh_lines_pixel(MeshLinesVertex(vec3(0.0),v0,v1,v2,v3,v4,v5),settings[0].z>0.0,
tensen_lines_pen(contour,frame),tensen_lines_pen(crease,frame),tensen_lines_pen(border,frame));
}
`;
export const FRINGE = `
#ifndef RANDOM_GLSL
#define RANDOM_GLSL
uint scramble(uint x){
x=(x^(x>>15))*0x2c9277b5u;
x=(x^(x>>13))*0xac564b05u;
return x^(x>>16);
}
float random(uint a,uint b,uint c){
return float(scramble(scramble(scramble(a+0x9e3779b9u)+b)+c)>>8)/16777216.0;
}
#endif
float glitch_reach(float offset,float jitter,float row,float band,uint tick,uint seed){
uint thin=uint(row/band);
uint thick=uint(row/(band*3.7))+4096u;
float tear=0.0;
if(random(thick,tick,seed)<0.3)tear=random(thick,tick,seed+65536u)*2.0-1.0;
if(random(thin,tick,seed)<0.3)tear=random(thin,tick,seed+65536u)*2.0-1.0;
return offset*(1.0+jitter*tear);
}
float glitch_opacity(float opacity,uint layer){
return opacity/(1.0+1.6*float(layer*layer)+0.6*float(layer));
}
vec4 glitch_color(vec3 left,float left_opacity,vec3 right,float right_opacity){
float opacity=max(left_opacity,right_opacity);
vec3 color=(left*left_opacity+right*right_opacity)/max(left_opacity+right_opacity,1e-9);
return vec4(color*opacity,opacity);
}
float tensen_covered(const ivec2 pixel,highp sampler2D mask,const mat4 style){
if(any(greaterThanEqual(uvec2(pixel),uvec2(textureSize(mask,0)))))return 0.0;
vec4 texel=texelFetch(mask,pixel,0);
return style[3].z>0.0?texel.a:texel.r;
}
vec4 tensen_fringe(const ivec2 pixel,highp sampler2D mask,const mat4 style){
float inside=tensen_covered(pixel,mask,style);
if(inside==1.0)return vec4(0.0);
float first=glitch_reach(style[0].w,style[2].z,float(pixel.y),style[1].w,uint(style[3].x),uint(style[3].y));
vec2 sides=vec2(0.0);
for(uint layer=0u;layer<uint(style[2].x);layer++){
ivec2 reach=ivec2(ceil(first*float(layer+1u)-0.499),0);
vec2 found=vec2(tensen_covered(pixel+reach,mask,style),tensen_covered(pixel-reach,mask,style));
sides=max(sides,glitch_opacity(style[2].y,layer)*max(found-inside,0.0)/(1.0-inside));
}
return glitch_color(style[0].rgb,sides.x,style[1].rgb,sides.y)*(1.0-inside);
}
`;
