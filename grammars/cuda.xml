<?xml version="1.0"?>
<!-- CUDA C++, as additions to the modes "c" and "c++".
     SPDX-License-Identifier: MIT OR Apache-2.0 -->
<!DOCTYPE MODE SYSTEM "xmode.dtd">
<MODE>
  <PROPS>
    <PROPERTY NAME="lineComment" VALUE="//"/>
    <PROPERTY NAME="commentStart" VALUE="/*"/>
    <PROPERTY NAME="commentEnd" VALUE="*/"/>
    <PROPERTY NAME="rubricate.aliases" VALUE="cu cuh"/>
  </PROPS>

  <RULES IGNORE_CASE="FALSE">
    <IMPORT DELEGATE="c::DIRECTIVES"/>
    <IMPORT DELEGATE="c::LEX"/>
    <IMPORT DELEGATE="c++::LEX"/>
    <IMPORT DELEGATE="c::CORE"/>
    <IMPORT DELEGATE="c++::CORE"/>
    <KEYWORDS>
      <KEYWORD1>__global__</KEYWORD1>
      <KEYWORD1>__device__</KEYWORD1>
      <KEYWORD1>__host__</KEYWORD1>
      <KEYWORD1>__shared__</KEYWORD1>
      <KEYWORD1>__constant__</KEYWORD1>
      <KEYWORD1>__managed__</KEYWORD1>
      <KEYWORD1>__grid_constant__</KEYWORD1>
      <KEYWORD1>__forceinline__</KEYWORD1>
      <KEYWORD1>__noinline__</KEYWORD1>
      <KEYWORD1>__inline_hint__</KEYWORD1>
      <KEYWORD1>__launch_bounds__</KEYWORD1>
      <KEYWORD1>__maxnreg__</KEYWORD1>
      <KEYWORD1>__cluster_dims__</KEYWORD1>
      <KEYWORD1>__align__</KEYWORD1>

      <KEYWORD3>char1</KEYWORD3>
      <KEYWORD3>char2</KEYWORD3>
      <KEYWORD3>char3</KEYWORD3>
      <KEYWORD3>char4</KEYWORD3>
      <KEYWORD3>uchar1</KEYWORD3>
      <KEYWORD3>uchar2</KEYWORD3>
      <KEYWORD3>uchar3</KEYWORD3>
      <KEYWORD3>uchar4</KEYWORD3>
      <KEYWORD3>short1</KEYWORD3>
      <KEYWORD3>short2</KEYWORD3>
      <KEYWORD3>short3</KEYWORD3>
      <KEYWORD3>short4</KEYWORD3>
      <KEYWORD3>ushort1</KEYWORD3>
      <KEYWORD3>ushort2</KEYWORD3>
      <KEYWORD3>ushort3</KEYWORD3>
      <KEYWORD3>ushort4</KEYWORD3>
      <KEYWORD3>int1</KEYWORD3>
      <KEYWORD3>int2</KEYWORD3>
      <KEYWORD3>int3</KEYWORD3>
      <KEYWORD3>int4</KEYWORD3>
      <KEYWORD3>uint1</KEYWORD3>
      <KEYWORD3>uint2</KEYWORD3>
      <KEYWORD3>uint3</KEYWORD3>
      <KEYWORD3>uint4</KEYWORD3>
      <KEYWORD3>long1</KEYWORD3>
      <KEYWORD3>long2</KEYWORD3>
      <KEYWORD3>long3</KEYWORD3>
      <KEYWORD3>long4</KEYWORD3>
      <KEYWORD3>ulong1</KEYWORD3>
      <KEYWORD3>ulong2</KEYWORD3>
      <KEYWORD3>ulong3</KEYWORD3>
      <KEYWORD3>ulong4</KEYWORD3>
      <KEYWORD3>longlong1</KEYWORD3>
      <KEYWORD3>longlong2</KEYWORD3>
      <KEYWORD3>longlong3</KEYWORD3>
      <KEYWORD3>longlong4</KEYWORD3>
      <KEYWORD3>ulonglong1</KEYWORD3>
      <KEYWORD3>ulonglong2</KEYWORD3>
      <KEYWORD3>ulonglong3</KEYWORD3>
      <KEYWORD3>ulonglong4</KEYWORD3>
      <KEYWORD3>float1</KEYWORD3>
      <KEYWORD3>float2</KEYWORD3>
      <KEYWORD3>float3</KEYWORD3>
      <KEYWORD3>float4</KEYWORD3>
      <KEYWORD3>double1</KEYWORD3>
      <KEYWORD3>double2</KEYWORD3>
      <KEYWORD3>double3</KEYWORD3>
      <KEYWORD3>double4</KEYWORD3>
      <KEYWORD3>dim3</KEYWORD3>
      <KEYWORD3>half</KEYWORD3>
      <KEYWORD3>half2</KEYWORD3>
      <KEYWORD3>__half</KEYWORD3>
      <KEYWORD3>__half2</KEYWORD3>
      <KEYWORD3>__nv_bfloat16</KEYWORD3>
      <KEYWORD3>__nv_bfloat162</KEYWORD3>
      <KEYWORD3>cudaArray_t</KEYWORD3>
      <KEYWORD3>cudaDeviceProp</KEYWORD3>
      <KEYWORD3>cudaError_t</KEYWORD3>
      <KEYWORD3>cudaEvent_t</KEYWORD3>
      <KEYWORD3>cudaGraph_t</KEYWORD3>
      <KEYWORD3>cudaGraphExec_t</KEYWORD3>
      <KEYWORD3>cudaStream_t</KEYWORD3>
      <KEYWORD3>cudaSurfaceObject_t</KEYWORD3>
      <KEYWORD3>cudaTextureObject_t</KEYWORD3>

      <KEYWORD4>threadIdx</KEYWORD4>
      <KEYWORD4>blockIdx</KEYWORD4>
      <KEYWORD4>blockDim</KEYWORD4>
      <KEYWORD4>gridDim</KEYWORD4>
      <KEYWORD4>warpSize</KEYWORD4>
      <KEYWORD4>__syncthreads</KEYWORD4>
      <KEYWORD4>__syncthreads_and</KEYWORD4>
      <KEYWORD4>__syncthreads_count</KEYWORD4>
      <KEYWORD4>__syncthreads_or</KEYWORD4>
      <KEYWORD4>__syncwarp</KEYWORD4>
      <KEYWORD4>__threadfence</KEYWORD4>
      <KEYWORD4>__threadfence_block</KEYWORD4>
      <KEYWORD4>__threadfence_system</KEYWORD4>
      <KEYWORD4>__activemask</KEYWORD4>
      <KEYWORD4>__all_sync</KEYWORD4>
      <KEYWORD4>__any_sync</KEYWORD4>
      <KEYWORD4>__ballot_sync</KEYWORD4>
      <KEYWORD4>__match_all_sync</KEYWORD4>
      <KEYWORD4>__match_any_sync</KEYWORD4>
      <KEYWORD4>__shfl_sync</KEYWORD4>
      <KEYWORD4>__shfl_down_sync</KEYWORD4>
      <KEYWORD4>__shfl_up_sync</KEYWORD4>
      <KEYWORD4>__shfl_xor_sync</KEYWORD4>
      <KEYWORD4>__reduce_add_sync</KEYWORD4>
      <KEYWORD4>__reduce_max_sync</KEYWORD4>
      <KEYWORD4>__reduce_min_sync</KEYWORD4>
      <KEYWORD4>__ldg</KEYWORD4>
      <KEYWORD4>__brev</KEYWORD4>
      <KEYWORD4>__clz</KEYWORD4>
      <KEYWORD4>__ffs</KEYWORD4>
      <KEYWORD4>__popc</KEYWORD4>
      <KEYWORD4>__nanosleep</KEYWORD4>
      <KEYWORD4>__trap</KEYWORD4>
      <KEYWORD4>atomicAdd</KEYWORD4>
      <KEYWORD4>atomicAnd</KEYWORD4>
      <KEYWORD4>atomicCAS</KEYWORD4>
      <KEYWORD4>atomicDec</KEYWORD4>
      <KEYWORD4>atomicExch</KEYWORD4>
      <KEYWORD4>atomicInc</KEYWORD4>
      <KEYWORD4>atomicMax</KEYWORD4>
      <KEYWORD4>atomicMin</KEYWORD4>
      <KEYWORD4>atomicOr</KEYWORD4>
      <KEYWORD4>atomicSub</KEYWORD4>
      <KEYWORD4>atomicXor</KEYWORD4>

      <LITERAL2>cudaSuccess</LITERAL2>
      <LITERAL2>cudaMemcpyDefault</LITERAL2>
      <LITERAL2>cudaMemcpyDeviceToDevice</LITERAL2>
      <LITERAL2>cudaMemcpyDeviceToHost</LITERAL2>
      <LITERAL2>cudaMemcpyHostToDevice</LITERAL2>
      <LITERAL2>cudaMemcpyHostToHost</LITERAL2>
      <LITERAL2>__CUDACC__</LITERAL2>
      <LITERAL2>__CUDA_ARCH__</LITERAL2>
    </KEYWORDS>
  </RULES>
</MODE>
