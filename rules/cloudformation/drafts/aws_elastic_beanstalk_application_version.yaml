Version: 1
Draft: true
ResourceType: {From: aws_elastic_beanstalk_application_version, To: AWS::ElasticBeanstalk::ApplicationVersion}
Properties:
  application: ApplicationName
  bucket: SourceBundle.S3Bucket
  description: Description
  key: SourceBundle.S3Key
# Unmapped: force_delete, name, process, tags
