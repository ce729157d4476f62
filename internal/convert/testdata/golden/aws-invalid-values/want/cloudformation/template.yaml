AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  CloudwatchLogGroupAppRetentionInDays:
    Type: Number
    Description: RetentionInDays of aws_cloudwatch_log_group.app (main.tf:5), which could not be translated
  SqsQueueJobsDelaySeconds:
    Type: Number
    Description: DelaySeconds of aws_sqs_queue.jobs (main.tf:11), which could not be translated
  SubnetOrphanVpcId:
    Type: String
    Description: VpcId of aws_subnet.orphan (main.tf:15), which could not be translated
Resources:
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: app
      RetentionInDays:
        Ref: CloudwatchLogGroupAppRetentionInDays
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds:
        Ref: SqsQueueJobsDelaySeconds
      MaximumMessageSize: 262144
  SubnetOrphanQJJFYTMDIN:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: SubnetOrphanVpcId
