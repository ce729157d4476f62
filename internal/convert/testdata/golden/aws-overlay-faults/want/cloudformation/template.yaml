AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AlertsDisplayName:
    Type: String
    Description: DisplayName of Alerts (overlay.yaml:1), which could not be translated
Resources:
  Alerts:
    Type: AWS::SNS::Topic
    Properties:
      DisplayName:
        Ref: AlertsDisplayName
  Monitor:
    Type: Example::Monitoring::Check
    Properties:
      Queue:
        Ref: SqsQueueJobsUHLJIIXFYJ
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: jobs
