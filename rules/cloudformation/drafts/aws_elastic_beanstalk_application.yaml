Version: 1
Draft: true
ResourceType: {From: aws_elastic_beanstalk_application, To: AWS::ElasticBeanstalk::Application}
Properties:
  description: Description
  name: ApplicationName
Attributes:
  arn: {Value: '"arn:${partition}:elasticbeanstalk:${region}:${account}:application/${ref()}"'}
  id: {Value: ref()}
# Unmapped: appversion_lifecycle, tags
