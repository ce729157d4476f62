Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_query_log_config, To: AWS::Route53Resolver::ResolverQueryLoggingConfig}
Properties:
  destination_arn: DestinationArn
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
  owner_id: OwnerId
  share_status: ShareStatus
