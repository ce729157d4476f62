Version: 1
ResourceType: {From: data.aws_iam_openid_connect_provider, To: Custom::Lookup}
AnyRegion: true
Let:
  arn: 'given(self.arn) ? self.arn : "arn:${partition}:iam::${account}:oidc-provider/${replace(self.url, "https://", "")}"'
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetOpenIDConnectProvider], On: 'arn'}
Constants: {Service: iam, Operation: get_open_id_connect_provider, Select: '@'}
Properties:
  url: {Respelled: 'trimprefix(value, "https://")'}
Set: {Parameters.OpenIDConnectProviderArn: arn}
Attributes:
  id: {Value: arn}
  arn: {Value: arn}
  url: {Value: 'length(cut(self.arn, ":oidc-provider/")) > 1 ? cut(self.arn, ":oidc-provider/")[1] : found("Url")'}
  client_id_list: {Value: found_list("ClientIDList")}
  thumbprint_list: {Value: found_list("ThumbprintList")}
