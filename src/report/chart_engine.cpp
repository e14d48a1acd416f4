#include "report/chart_engine.h"

#include <quickjs/quickjs.h>

#include <stdexcept>

#include "report/assets.h"
#include "report/fonts.h"

namespace connote {
namespace {

// Owns one reference to a JavaScript value.
class Value {
 public:
  Value(JSContext* context, JSValue value) : context_(context), value_(value) {}
  Value(const Value&) = delete;
  Value& operator=(const Value&) = delete;
  ~Value() { JS_FreeValue(context_, value_); }

  JSValue get() const { return value_; }

 private:
  JSContext* context_;
  JSValue value_;
};

std::string text_of(JSContext* context, JSValue value) {
  std::size_t size = 0;
  const char* bytes = JS_ToCStringLen(context, &size, value);
  std::string text = bytes == nullptr ? std::string() : std::string(bytes, size);
  JS_FreeCString(context, bytes);
  return text;
}

[[noreturn]] void fail(JSContext* context, const Value& error) {
  throw std::runtime_error("Cannot draw the chart: " + text_of(context, error.get()));
}

void check(JSContext* context, const Value& result) {
  if (JS_IsException(result.get()) != 0) fail(context, {context, JS_GetException(context)});
}

// measureText(text, size, bold)
JSValue measure_text(JSContext* context, JSValue /*self*/, int /*count*/, JSValue* arguments) {
  double size = 0;
  JS_ToFloat64(context, &size, arguments[1]);
  const auto* fonts = static_cast<const Fonts*>(JS_GetContextOpaque(context));
  return JS_NewFloat64(context, fonts->width(text_of(context, arguments[0]), static_cast<float>(size),
                                             JS_ToBool(context, arguments[2]) != 0));
}

}  // namespace

struct ChartEngine::State {
  Fonts fonts;
  std::unique_ptr<JSRuntime, void (*)(JSRuntime*)> runtime{JS_NewRuntime(), JS_FreeRuntime};
  std::unique_ptr<JSContext, void (*)(JSContext*)> context{JS_NewContext(runtime.get()), JS_FreeContext};
  Value globals{context.get(), JS_GetGlobalObject(context.get())};
};

ChartEngine::ChartEngine(Load load) : state_(std::make_unique<State>()) {
  JSContext* context = state_->context.get();
  JS_SetContextOpaque(context, &state_->fonts);
  JS_SetPropertyStr(context, state_->globals.get(), "measureText",
                    JS_NewCFunction(context, measure_text, "measureText", 3));
  const auto run = [&](std::string_view script) {
    check(context, {context, JS_Eval(context, script.data(), script.size(), "script", JS_EVAL_TYPE_GLOBAL)});
  };
  run(kHeadlessScript);
  if (load != Load::vega) return;
  run(kVegaScript);
  run(kVegaLiteScript);
}

ChartEngine::~ChartEngine() = default;

std::string ChartEngine::call(const char* function, std::string_view argument) {
  JSContext* context = state_->context.get();
  const Value callee(context, JS_GetPropertyStr(context, state_->globals.get(), function));
  const Value text(context, JS_NewStringLen(context, argument.data(), argument.size()));
  JSValue arguments = text.get();
  const Value result(context, JS_Call(context, callee.get(), state_->globals.get(), 1, &arguments));
  check(context, result);
  if (JS_IsString(result.get()) != 0) return text_of(context, result.get());
  JSContext* job = nullptr;
  while (JS_ExecutePendingJob(state_->runtime.get(), &job) > 0) {
  }
  const Value outcome(context, JS_PromiseResult(context, result.get()));
  if (JS_PromiseState(context, result.get()) != JS_PROMISE_FULFILLED) fail(context, outcome);
  return text_of(context, outcome.get());
}

}  // namespace connote
