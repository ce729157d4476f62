Version: 1
Draft: true
ResourceType: {From: aws_config_aggregate_authorization, To: AWS::Config::AggregationAuthorization}
Properties:
  account_id: AuthorizedAccountId
  authorized_aws_region: AuthorizedAwsRegion
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: AggregationAuthorizationArn
