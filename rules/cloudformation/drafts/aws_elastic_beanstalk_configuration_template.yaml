Version: 1
Draft: true
ResourceType: {From: aws_elastic_beanstalk_configuration_template, To: AWS::ElasticBeanstalk::ConfigurationTemplate}
Properties:
  application: ApplicationName
  description: Description
  environment_id: EnvironmentId
  setting:
    To: OptionSettings
    Type: List
    Schema:
      name: OptionName
      namespace: Namespace
      resource: ResourceName
      value: Value
  solution_stack_name: SolutionStackName
# Unmapped: name
