Version: 1
ResourceType: {From: data.aws_cloudfront_origin_request_policy, To: Custom::Lookup}
AnyRegion: true
Let:
  # The policies that AWS manages have the same ids in all accounts. Any other takes a look-up.
  managed: |
    {
      Managed-AllViewer = "216adef6-5c7f-47e4-b989-5492eafa07d3"
      Managed-AllViewerAndCloudFrontHeaders-2022-06 = "33f36d7e-f396-46d9-90e0-52428a34d9dc"
      Managed-AllViewerExceptHostHeader = "b689b0a8-53d0-40ab-baf2-68738e2966ac"
      Managed-CORS-CustomOrigin = "59781a5b-3903-41f3-afcb-af62929ccde1"
      Managed-CORS-S3Origin = "88a5eaf4-2fd4-4709-b370-b4c650ea3fcf"
      Managed-Elemental-MediaTailor-PersonalizedManifests = "775133bc-15f2-49f9-abea-afb2e0bf67d2"
      Managed-UserAgentRefererHeaders = "acba4595-bd28-49b8-b9fe-13317c0390fa"
    }
  managed_id: 'given(self.name) && is_known(self.name) ? lookup(managed, self.name, null) : null'
Helper:
  Kind: lookup
  Allow:
    - {Actions: [cloudfront:ListOriginRequestPolicies], On: '"*"'}
Constants: {Service: cloudfront, Operation: list_origin_request_policies, Select: 'OriginRequestPolicyList.Items[].OriginRequestPolicy', Marker: OriginRequestPolicyList.NextMarker}
Properties:
  id: {To: Where, Value: '[{Path = "Id", In = [value]}]'}
  name: {To: Where, Value: '[{Path = "OriginRequestPolicyConfig.Name", In = [value]}]'}
Attributes:
  id: {Value: 'given(managed_id) ? managed_id : found("Id")'}
  name: {Value: found("OriginRequestPolicyConfig.Name")}
