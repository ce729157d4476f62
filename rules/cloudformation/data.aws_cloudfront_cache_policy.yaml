Version: 1
ResourceType: {From: data.aws_cloudfront_cache_policy, To: Custom::Lookup}
AnyRegion: true
Let:
  # The policies that AWS manages have the same ids in all accounts. Any other takes a look-up.
  managed: |
    {
      Managed-Amplify = "2e54312d-136d-493c-8eb9-b001f22f67d2"
      Managed-CachingDisabled = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
      Managed-CachingOptimized = "658327ea-f89d-4fab-a63d-7e88639e58f6"
      Managed-CachingOptimizedForUncompressedObjects = "b2884449-e4de-46a7-ac36-70bc7f1ddd6d"
      Managed-Elemental-MediaPackage = "08627262-05a9-4f76-9ded-b50ca2e3a84f"
    }
  managed_id: 'given(self.name) && is_known(self.name) ? lookup(managed, self.name, null) : null'
Helper:
  Kind: lookup
  Allow:
    - {Actions: [cloudfront:ListCachePolicies], On: '"*"'}
Constants: {Service: cloudfront, Operation: list_cache_policies, Select: 'CachePolicyList.Items[].CachePolicy', Marker: CachePolicyList.NextMarker}
Properties:
  id: {To: Where, Value: '[{Path = "Id", In = [value]}]'}
  name: {To: Where, Value: '[{Path = "CachePolicyConfig.Name", In = [value]}]'}
Attributes:
  id: {Value: 'given(managed_id) ? managed_id : found("Id")'}
  name: {Value: found("CachePolicyConfig.Name")}
  default_ttl: {Value: found("CachePolicyConfig.DefaultTTL")}
  min_ttl: {Value: found("CachePolicyConfig.MinTTL")}
  max_ttl: {Value: found("CachePolicyConfig.MaxTTL")}
