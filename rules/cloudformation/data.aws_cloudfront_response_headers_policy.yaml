Version: 1
ResourceType: {From: data.aws_cloudfront_response_headers_policy, To: Custom::Lookup}
AnyRegion: true
Let:
  # The policies that AWS manages have the same ids in all accounts. Any other takes a look-up.
  managed: |
    {
      Managed-CORS-and-SecurityHeadersPolicy = "e61eb60c-9c35-4d20-a928-2b84e02af89c"
      Managed-CORS-With-Preflight = "5cc3b908-e619-4b99-88e5-2cf7f45965bd"
      Managed-CORS-with-preflight-and-SecurityHeadersPolicy = "eaab4381-ed33-4a86-88ca-d9558dc6cd63"
      Managed-SecurityHeadersPolicy = "67f7725c-6f97-4210-82d7-5512b31e9d03"
      Managed-SimpleCORS = "60669652-455b-4ae9-85a4-c4c02393f86c"
    }
  managed_id: 'given(self.name) && is_known(self.name) ? lookup(managed, self.name, null) : null'
Helper:
  Kind: lookup
  Allow:
    - {Actions: [cloudfront:ListResponseHeadersPolicies], On: '"*"'}
Constants: {Service: cloudfront, Operation: list_response_headers_policies, Select: 'ResponseHeadersPolicyList.Items[].ResponseHeadersPolicy', Marker: ResponseHeadersPolicyList.NextMarker}
Properties:
  id: {To: Where, Value: '[{Path = "Id", In = [value]}]'}
  name: {To: Where, Value: '[{Path = "ResponseHeadersPolicyConfig.Name", In = [value]}]'}
Attributes:
  id: {Value: 'given(managed_id) ? managed_id : found("Id")'}
  name: {Value: found("ResponseHeadersPolicyConfig.Name")}
