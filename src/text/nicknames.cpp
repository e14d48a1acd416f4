#include "text/nicknames.h"

#include <unordered_map>
#include <vector>

namespace connote {
namespace {

// A name and its familiar forms. A form may belong to several names, which that does not join.
constexpr std::string_view kFamilies =
    "abigail abby,abraham abe,alan al,albert al bert bertie,alexander alex sandy,alexandra alex sandra,"
    "alfred al alf alfie,andrew andy drew,angela angie,ann annie nan,anne annie nan,anthony tony,"
    "arthur art artie,barbara barb,benjamin ben benny,bernard bernie,bradley brad,"
    "catherine cathy kate katie kitty,charles charlie charley chuck,charlotte lottie,christina chris tina,"
    "christine chris chrissy,christopher chris kit,cynthia cindy,daniel dan danny,david dave davy,"
    "deborah deb debbie,debra deb debbie,dennis denny,donald don donnie,dorothea dolly,"
    "dorothy dot dottie dolly,douglas doug,edmund ed ned,edward ed eddie ned ted teddy,edwin ed,"
    "eleanor ellie nell nora,elisabeth lisa liz,elizabeth liz lizzy lizzie eliza beth betty betsy bess "
    "bessie libby,"
    "eugene gene,frances fran fanny,francis frank,franklin frank,frederick fred freddie freddy,gabriel gabe,"
    "gabrielle gabby,geoffrey geoff,gerald gerry jerry,gregory greg,harold hal harry,henry hank harry hal,"
    "herbert herb,isaac ike,jacob jake,jacqueline jackie,james jim jimmy jamie,jeffrey jeff,jefferson jeff,"
    "jennifer jen jenny,jerome jerry,jerrold jerry,jessica jess jessie,john jack johnny,jonathan jon,joseph "
    "joe joey,"
    "josephine jo josie,joshua josh,judith judy,katherine kathy kate katie kitty,kathleen kathy kate,"
    "kathryn kathy kate katie,kenneth ken kenny,kimberly kim,lawrence larry,laurence larry laurie,"
    "leonard len lenny leo,louis lou louie,margaret maggie meg peggy madge marge,martin marty,mary molly "
    "polly,"
    "matthew matt,maxwell max,melvin mel,michael mike mick mickey mikey,mitchell mitch,nathan nate,"
    "nathaniel nat nate,nicholas nick nicky,oliver ollie,pamela pam,patricia pat patty trish,patrick pat "
    "paddy,"
    "peter pete,philip phil,phillip phil,randall randy,raymond ray,rebecca becky,reginald reggie,"
    "richard dick rick ricky rich richie,robert bob bobby rob robbie,rodney rod,ronald ron ronnie,"
    "rudolph rudy,russell russ,samantha sam,samuel sam sammy,sarah sally,stanley stan,"
    "stephen steve,steven steve,susan sue susie,theodore ted teddy theo,thomas tom tommy,timothy tim timmy,"
    "victoria vicky,vincent vince vinnie,virginia ginny,walter walt wally,wesley wes,"
    "william will bill billy willie willy,zachary zach zack,";

}  // namespace

std::span<const std::string_view> nicknames_of(std::string_view name) {
  static const auto others = [] {
    std::unordered_map<std::string_view, std::vector<std::string_view>> table;
    std::vector<std::string_view> family;
    for (std::size_t begin = 0, end = 0; begin < kFamilies.size(); begin = end + 1) {
      end = kFamilies.find_first_of(" ,", begin);
      const std::string_view form = kFamilies.substr(begin, end - begin);
      for (const std::string_view other : family) {
        table[form].push_back(other);
        table[other].push_back(form);
      }
      family.push_back(form);
      if (kFamilies[end] == ',') family.clear();
    }
    return table;
  }();
  const auto found = others.find(name);
  return found == others.end() ? std::span<const std::string_view>() : found->second;
}

}  // namespace connote
