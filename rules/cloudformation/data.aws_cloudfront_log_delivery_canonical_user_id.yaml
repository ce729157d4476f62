Version: 1
ResourceType: {From: data.aws_cloudfront_log_delivery_canonical_user_id}
AnyRegion: true
Let:
  in_china: 'startswith(first(known_region, "unknown"), "cn-")'
Attributes:
  id:
    Value: 'in_china ? "a52cb28745c0c06e84ec548334e44bfa7fc2a85c54af20cd59e4969344b7af56" : "c4c1ede66af53448b93c283ce9448c4ba468c9432aa01d700d3878632f77d2d0"'
    WarningWhen: '!given(known_region)'
    Warning: the provider block names no region, so the id is the one for the regions outside China; in China, give the parameter
