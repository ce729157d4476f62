Version: 1
ResourceType: {From: data.aws_cloudfront_distribution, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [cloudfront:GetDistribution], On: '"arn:${partition}:cloudfront::${account}:distribution/${self.id}"'}
Constants: {Service: cloudfront, Operation: get_distribution, Select: Distribution}
Properties:
  id: Parameters.Id
Attributes:
  arn: {Value: '"arn:${partition}:cloudfront::${account}:distribution/${self.id}"'}
  domain_name: {Value: found("DomainName")}
  status: {Value: found("Status")}
  enabled: {Value: found("DistributionConfig.Enabled")}
  web_acl_id: {Value: found("DistributionConfig.WebACLId")}
  aliases: {Value: 'found_list("sort(DistributionConfig.Aliases.Items || `[]`)")'}
  hosted_zone_id: {Value: 'found("contains(ARN, ''arn:aws-cn:'') && ''Z3RFFRIM2A3IF5'' || ''Z2FDTNDATAQYW2''")'}
