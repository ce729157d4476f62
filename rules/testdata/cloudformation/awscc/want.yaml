AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AwsccEventsConnectionPartnerAuthParametersApiKeyAuthParametersApiKeyValue:
    Type: String
    Description: The secret written at main.tf:79
    NoEcho: true
  AwsccRdsDbInstanceShopMasterUserPassword:
    Type: String
    Description: The secret written at main.tf:74
    NoEcho: true
  Team:
    Type: String
    Default: web
Resources:
  ApigatewayResourceOrdersFOVKSWJHPY:
    Type: AWS::ApiGateway::Resource
    Properties:
      ParentId:
        Fn::GetAtt:
          - ApigatewayRestApiShopLCTMKGWHYR
          - RootResourceId
      PathPart: orders
      RestApiId:
        Fn::GetAtt:
          - ApigatewayRestApiShopLCTMKGWHYR
          - RestApiId
  ApigatewayRestApiShopLCTMKGWHYR:
    Type: AWS::ApiGateway::RestApi
    Properties:
      Name: shop
  Ec2SubnetWebDXVSUVCPLB:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.0.1.0/24"
      Tags:
        - Key: team
          Value:
            Ref: Team
        - Key: empty
          Value: ""
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  EventsConnectionPartnerBOFUPHIXUD:
    Type: AWS::Events::Connection
    Properties:
      AuthParameters:
        ApiKeyAuthParameters:
          ApiKeyName: key
          ApiKeyValue:
            Ref: AwsccEventsConnectionPartnerAuthParametersApiKeyAuthParametersApiKeyValue
      AuthorizationType: API_KEY
  FisExperimentTemplateStopHQULIZNVWD:
    Type: AWS::FIS::ExperimentTemplate
    Properties:
      Description: Stop a server
      RoleArn:
        Fn::GetAtt:
          - IamRoleAppLYYNPHCBGM
          - Arn
      StopConditions:
        - Source: none
      Tags:
        cost_centre: shop
      Targets:
        web_servers:
          ResourceTags:
            team_name: web
          ResourceType: aws:ec2:instance
          SelectionMode: ALL
  IamRoleAppLYYNPHCBGM:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}'
      Path: /
      Policies:
        - PolicyDocument:
            Fn::Sub: '{"Statement":[{"Action":"sqs:SendMessage","Effect":"Allow","Resource":"${SqsQueueJobsHALFBTYGRM.Arn}"}],"Version":"2012-10-17"}'
          PolicyName: send
  LambdaFunctionAppCOKZJWZJVJ:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        S3Bucket: code
        S3Key: app.zip
      Environment:
        Variables:
          LogLevel: info
          queue_url:
            Fn::GetAtt:
              - SqsQueueJobsHALFBTYGRM
              - QueueUrl
      Handler: index.handler
      Role:
        Fn::GetAtt:
          - IamRoleAppLYYNPHCBGM
          - Arn
      Runtime: python3.13
  NetworkInterfaceWebMXQGOSXNXN:
    Type: AWS::EC2::NetworkInterface
    Properties:
      SubnetId:
        Fn::GetAtt:
          - Ec2SubnetWebDXVSUVCPLB
          - SubnetId
  RdsDbInstanceShopGIFQEVDEFT:
    Type: AWS::RDS::DBInstance
    Properties:
      AllocatedStorage: "20"
      DBInstanceClass: db.t3.micro
      Engine: mysql
      MasterUserPassword:
        Ref: AwsccRdsDbInstanceShopMasterUserPassword
      MasterUsername: shop
  SqsQueueJobsHALFBTYGRM:
    Type: AWS::SQS::Queue
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Database:
    Value:
      Fn::GetAtt:
        - RdsDbInstanceShopGIFQEVDEFT
        - Endpoint.Address
  Experiment:
    Value:
      Fn::GetAtt:
        - FisExperimentTemplateStopHQULIZNVWD
        - Id
  Function:
    Value:
      Ref: LambdaFunctionAppCOKZJWZJVJ
  Orders:
    Value:
      Fn::Sub: ${ApigatewayRestApiShopLCTMKGWHYR.RestApiId}|${ApigatewayResourceOrdersFOVKSWJHPY.ResourceId}
