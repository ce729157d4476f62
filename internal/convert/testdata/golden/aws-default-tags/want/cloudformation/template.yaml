AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Team:
    Type: String
    Default: payments
Resources:
  IamPolicyListPRKYYLGOWU:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      ManagedPolicyName: list
      PolicyDocument:
        Statement:
          - Action: sqs:ListQueues
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
  SqsQueuePlainNJNEEQMNHG:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: plain
      Tags:
        - Key: Team
          Value:
            Ref: Team
        - Key: Tier
          Value: standard
  SsmParameterTierRIGSALUDEM:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /tier
      Tags:
        Team:
          Ref: Team
        Tier: gold
      Type: String
      Value: gold
