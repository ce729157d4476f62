Version: 1
Draft: true
ResourceType: {From: aws_iot_authorizer, To: AWS::IoT::Authorizer}
Properties:
  authorizer_function_arn: AuthorizerFunctionArn
  enable_caching_for_http: EnableCachingForHttp
  name: AuthorizerName
  signing_disabled: SigningDisabled
  status: Status
  tags: {To: Tags, Handler: tags_dict_to_list}
  token_key_name: TokenKeyName
  token_signing_public_keys: TokenSigningPublicKeys
Attributes:
  arn: Arn
  id: {Value: ref()}
