#include "model/integer_weights.h"

#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <oneapi/dnnl/dnnl.hpp>

// Declared here because <omp.h> belongs to one compiler, and tools built on another cannot find it.
extern "C" int omp_get_max_threads();
extern "C" void omp_set_num_threads(int);

namespace connote {
namespace {

using Type = dnnl::memory::data_type;
using Layout = dnnl::memory::format_tag;

// Keeps oneDNN on the calling thread while it lives.
class SingleThread {
 public:
  SingleThread() { omp_set_num_threads(1); }
  SingleThread(const SingleThread&) = delete;
  SingleThread& operator=(const SingleThread&) = delete;
  ~SingleThread() { omp_set_num_threads(before_); }

 private:
  int before_ = omp_get_max_threads();
};

const dnnl::engine& engine() {
  static const dnnl::engine kEngine(dnnl::engine::kind::cpu, 0);
  return kEngine;
}

dnnl::memory::desc describe(std::size_t rows, std::size_t columns, Type type, Layout layout = Layout::ab) {
  return {{static_cast<dnnl::memory::dim>(rows), static_cast<dnnl::memory::dim>(columns)}, type, layout};
}

class DnnlWeights final : public IntegerWeights {
 public:
  explicit DnnlWeights(const QuantisedMatrix& weights)
      : IntegerWeights(weights), sum_stride_(round_up(weights.rows(), kColumnStep)) {
    const SingleThread single;
    std::vector<std::int8_t> padded(sum_stride_ * input_stride());
    for (std::size_t row = 0; row < weights.rows(); ++row) {
      std::copy_n(&weights.values[row * weights.columns], weights.columns, &padded[row * input_stride()]);
    }
    dnnl::memory plain(describe(input_stride(), sum_stride_, Type::s8, Layout::ba), engine(), padded.data());
    const auto any_layout = describe(input_stride(), sum_stride_, Type::s8, Layout::any);
    packed_ = dnnl::memory(plan(kMostRows, any_layout).weights_desc(), engine());
    dnnl::stream stream(engine());
    dnnl::reorder(plain, packed_).execute(stream, plain, packed_);
    stream.wait();
  }

  void apply(QuantisedRows inputs, const ColumnTerms& terms, Activation activation,
             MutableRows output) const override {
    thread_local AlignedVector<std::int32_t> sums;
    sums.resize(std::max(sums.size(), kMostRows * sum_stride_));
    multiply(inputs.values, round_up(output.rows(), kRowStep), sums.data());
    for (std::size_t row = 0; row < output.rows(); ++row) {
      dequantise(&sums[row * sum_stride_], inputs.scales[row], terms, activation, output.row(row));
    }
  }

 private:
  void multiply(const std::uint8_t* inputs, std::size_t rows, std::int32_t* sums) const {
    const SingleThread single;
    const Kernel& kernel = kernel_for(rows);
    thread_local dnnl::stream stream(engine());
    thread_local AlignedVector<std::byte> scratch;
    scratch.resize(std::max(scratch.size(), kernel.scratch.get_size()));
    kernel.product.execute(stream,
                           {{DNNL_ARG_SRC, {kernel.inputs, engine(), const_cast<std::uint8_t*>(inputs)}},
                            {DNNL_ARG_WEIGHTS, packed_},
                            {DNNL_ARG_DST, {kernel.sums, engine(), sums}},
                            {DNNL_ARG_SCRATCHPAD, {kernel.scratch, engine(), scratch.data()}}});
    stream.wait();
  }

  struct Kernel {
    std::once_flag made;
    dnnl::matmul product;
    dnnl::memory::desc inputs;
    dnnl::memory::desc sums;
    dnnl::memory::desc scratch;
  };

  dnnl::matmul::primitive_desc plan(std::size_t rows, const dnnl::memory::desc& weights) const {
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);  // Lets many threads run one kernel.
    return {engine(), describe(rows, input_stride(), Type::u8), weights,
            describe(rows, sum_stride_, Type::s32), attributes};
  }

  // oneDNN compiles code for each number of rows, which a short run should not wait for.
  const Kernel& kernel_for(std::size_t rows) const {
    Kernel& kernel = kernels_[rows / kRowStep - 1];
    std::call_once(kernel.made, [&] {
      const auto planned = plan(rows, packed_.get_desc());
      kernel.product = dnnl::matmul(planned);
      kernel.inputs = planned.src_desc();
      kernel.sums = planned.dst_desc();
      kernel.scratch = planned.scratchpad_desc();
    });
    return kernel;
  }

  std::size_t sum_stride_;
  dnnl::memory packed_;
  mutable std::array<Kernel, kMostRows / kRowStep> kernels_;
};

bool has(dnnl::cpu_isa wanted) {
  const auto bits = static_cast<unsigned>(wanted);
  return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & bits) == bits;
}

// oneDNN has code for AMX, and for the processors whose VNNI Highway does not use. Without VNNI its sums
// saturate.
bool onednn_is_fastest() {
  if (!HWY_ARCH_X86) return false;
  const bool has_avx512 = has(dnnl::cpu_isa::avx512_core);
  const bool tiles_use_vnni = has_avx512 && (hwy::SupportedTargets() & HWY_AVX3_DL) != 0;
  // ONEDNN_MAX_CPU_ISA limits Highway's kernels too, so it stands in for an older processor. This comes last,
  // as SupportedTargets undoes it.
  if (!has_avx512) hwy::DisableTargets(HWY_AVX2 - 1);
  const bool has_vnni = has(dnnl::cpu_isa::avx512_core_vnni) || has(dnnl::cpu_isa::avx2_vnni);
  return has_vnni && (!tiles_use_vnni || has(dnnl::cpu_isa::avx512_core_amx));
}

}  // namespace

std::unique_ptr<const IntegerWeights> IntegerWeights::pack(const QuantisedMatrix& weights) {
  static const bool kOnOneDnn = onednn_is_fastest();
  return kOnOneDnn ? std::make_unique<DnnlWeights>(weights) : pack_in_tiles(weights);
}

}  // namespace connote
