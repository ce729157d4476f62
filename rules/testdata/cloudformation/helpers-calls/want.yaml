AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Network:
    Type: String
Resources:
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName:
        Fn::Sub: jobs-${StackferrySubstrSVCAAHTETJ.Value}
      Tags:
        - Key: Network
          Value:
            Fn::Sub: '{"id":"${StackferryUpperCMIPKGKXJW.Value}"}'
  StackferryCidrsubnetGBLRUPFNMO:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Ref: Network
        - "8"
        - "1"
      Function: cidrsubnet
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
  StackferryMd5ZQFJYUSUNL:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Ref: VpcMainJRQRJIQUNS
      Function: md5
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferryReplaceIXISZIMMJG:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::GetAtt:
            - SqsQueueJobsUHLJIIXFYJ
            - Arn
        - /^[^:]*:[^:]*:[^:]*:[^:]*:[^:]*:/
        - ""
      Function: replace
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferrySubstrSVCAAHTETJ:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::GetAtt:
            - StackferryMd5ZQFJYUSUNL
            - Value
        - "0"
        - "8"
      Function: substr
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferryUpperCMIPKGKXJW:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Ref: VpcMainJRQRJIQUNS
      Function: upper
      Kind: compute
      Quoted: true
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  SubnetAABFSYJPBGM:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock:
        Fn::GetAtt:
          - StackferryCidrsubnetGBLRUPFNMO
          - Value
      MapPublicIpOnLaunch: false
      Tags:
        - Key: Name
          Value:
            Fn::GetAtt:
              - StackferryUpperCMIPKGKXJW
              - Value
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock:
        Ref: Network
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Queue:
    Value:
      Fn::GetAtt:
        - StackferryReplaceIXISZIMMJG
        - Value
