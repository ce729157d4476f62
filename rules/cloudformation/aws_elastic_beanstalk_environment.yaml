Version: 1
ResourceType: {From: aws_elastic_beanstalk_environment, To: AWS::ElasticBeanstalk::Environment}
Properties:
  name: EnvironmentName
  application: ApplicationName
  cname_prefix: CNAMEPrefix
  description: Description
  platform_arn: PlatformArn
  solution_stack_name: SolutionStackName
  template_name: TemplateName
  version_label: VersionLabel
  tier: {To: Tier, Default: WebServer, Values: {WebServer: {Name: WebServer, Type: Standard}, Worker: {Name: Worker, Type: SQS/HTTP}}}
  setting: {To: OptionSettings, Type: List, Schema: {namespace: Namespace, name: OptionName, resource: ResourceName, value: {To: Value, KeepEmpty: true}}}
  poll_interval: {Harmless: it only says how Terraform waits}
  wait_for_ready_timeout: {Harmless: it only says how long Terraform waits}
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  Live:
    Type: Custom::Lookup
    OnRead: true
    Constants: {Service: elasticbeanstalk, Operation: describe_environments, Select: Environments, Parameters.IncludeDeleted: false, Read.CNAME: CNAME}
    Set: {Parameters.EnvironmentNames: '[ref()]'}
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [elasticbeanstalk:DescribeEnvironments], On: '"arn:${partition}:elasticbeanstalk:${region}:${account}:environment/${self.application}/${ref()}"'}
Attributes:
  cname: {Value: 'att_of("Live", "CNAME")'}
  arn: {Value: '"arn:${partition}:elasticbeanstalk:${region}:${account}:environment/${self.application}/${ref()}"'}
  endpoint_url: EndpointURL
