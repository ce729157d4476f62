AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  ElasticBeanstalkEnvironmentMainHMNQXWTDOC:
    Type: AWS::ElasticBeanstalk::Environment
    Properties:
      ApplicationName: example
      CNAMEPrefix: example
      Description: example
      EnvironmentName: example
      OptionSettings:
        - Namespace: aws:autoscaling:asg
          OptionName: MinSize
          ResourceName: example
          Value: "1"
      SolutionStackName: "64bit Amazon Linux 2023 v4.3.0 running Docker"
      Tags:
        - Key: team
          Value: web
      Tier:
        Name: WebServer
        Type: Standard
      VersionLabel: example
  ElasticBeanstalkEnvironmentSavedLGLTOLXEOF:
    Type: AWS::ElasticBeanstalk::Environment
    Properties:
      ApplicationName: example
      EnvironmentName: saved
      TemplateName: base
      Tier:
        Name: WebServer
        Type: Standard
  ElasticBeanstalkEnvironmentWorkerPMWQXPRKAE:
    Type: AWS::ElasticBeanstalk::Environment
    Properties:
      ApplicationName: example
      EnvironmentName: worker
      PlatformArn: arn:aws:elasticbeanstalk:us-east-1::platform/Docker/4.3.0
      Tier:
        Name: Worker
        Type: SQS/HTTP
Outputs:
  Arn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:elasticbeanstalk:${AWS::Region}:${AWS::AccountId}:environment/example/${ElasticBeanstalkEnvironmentMainHMNQXWTDOC}
