Version: 1
Draft: true
ResourceType: {From: aws_elastic_beanstalk_application, To: AWS::ElasticBeanstalk::Application}
Properties:
  description: Description
  name: ApplicationName
Attributes:
  id: {Value: ref()}
# Unmapped: appversion_lifecycle, tags
