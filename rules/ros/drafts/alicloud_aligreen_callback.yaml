Version: 1
Draft: true
ResourceType: {From: alicloud_aligreen_callback, To: ALIYUN::Aligreen::Callback}
Properties:
  callback_name: CallbackName
  callback_suggestions: CallbackSuggestions
  callback_types: CallbackTypes
  callback_url: CallbackUrl
  crypt_type: CryptType
Attributes:
  id: CallbackId
