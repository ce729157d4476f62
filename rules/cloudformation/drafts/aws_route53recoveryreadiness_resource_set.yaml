Version: 1
Draft: true
ResourceType: {From: aws_route53recoveryreadiness_resource_set, To: AWS::Route53RecoveryReadiness::ResourceSet}
Properties:
  resource_set_name: ResourceSetName
  resource_set_type: ResourceSetType
  resources:
    To: Resources
    Type: List
    Schema:
      dns_target_resource:
        To: DnsTargetResource
        Type: Map
        Schema:
          domain_name: DomainName
          hosted_zone_arn: HostedZoneArn
          record_set_id: RecordSetId
          record_type: RecordType
          target_resource:
            To: TargetResource
            Type: Map
            Schema:
              nlb_resource:
                To: NLBResource
                Type: Map
                Schema:
                  arn: Arn
              r53_resource:
                To: R53Resource
                Type: Map
                Schema:
                  domain_name: DomainName
                  record_set_id: RecordSetId
      readiness_scopes: ReadinessScopes
      resource_arn: ResourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ResourceSetArn
  id: {Value: ref()}
