AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  ArnWrittenResource:
    Type: String
    Description: What Terraform looks up as data.aws_arn.written.resource, for {arn = arn:aws:rds:eu-west-1:111122223333:db:orders}
    Default: db:orders
  AvailabilityZonesHereNames:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_availability_zones.here.names, for {filter = [{name = opt-in-status, values = [opt-in-not-required]}], state = available}. Leave it empty to have the stack supply it
    Default: ""
  AvailabilityZonesHereNames0:
    Type: String
    Description: What Terraform looks up as data.aws_availability_zones.here.names[0], for {filter = [{name = opt-in-status, values = [opt-in-not-required]}], state = available}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontCachePolicyManagedId:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_cache_policy.managed.id, for {name = Managed-CachingDisabled}
    Default: "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
  CloudfrontLogDeliveryCanonicalUserIdHereId:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_log_delivery_canonical_user_id.here.id
    Default: c4c1ede66af53448b93c283ce9448c4ba468c9432aa01d700d3878632f77d2d0
  CloudwatchEventBusOrdersArn:
    Type: String
    Description: What Terraform looks up as data.aws_cloudwatch_event_bus.orders.arn, for {name = orders}. Leave it empty to have the stack supply it
    Default: ""
  CloudwatchLogGroupAuditArn:
    Type: String
    Description: What Terraform looks up as data.aws_cloudwatch_log_group.audit.arn, for {name = /audit}. Leave it empty to have the stack supply it
    Default: ""
  DataAwsAvailabilityZonesHereNames1ModLengthPWLUUEATUZ:
    Type: String
    Description: What Terraform looks up as data.aws_availability_zones.here.names[1 mod length], for {filter = [{name = opt-in-status, values = [opt-in-not-required]}], state = available}. Leave it empty to have the stack supply it
    Default: ""
  DataAwsAvailabilityZonesHereNames1QWJXNRAIBP:
    Type: String
    Description: What Terraform looks up as data.aws_availability_zones.here.names[1], for {filter = [{name = opt-in-status, values = [opt-in-not-required]}], state = available}. Leave it empty to have the stack supply it
    Default: ""
  EcrRepositoryWebRepositoryUrl:
    Type: String
    Description: What Terraform looks up as data.aws_ecr_repository.web.repository_url, for {name = web}. Leave it empty to have the stack supply it
    Default: ""
  ElbServiceAccountHereArn:
    Type: String
    Description: What Terraform looks up as data.aws_elb_service_account.here.arn. Leave it empty to have the stack supply it
    Default: ""
  ElbServiceAccountThereId:
    Type: String
    Description: What Terraform looks up as data.aws_elb_service_account.there.id, for {region = us-west-2}
    Default: "797873946194"
  IamOpenidConnectProviderCiArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_openid_connect_provider.ci.arn, for {url = https://id.example.com}. Leave it empty to have the stack supply it
    Default: ""
  IamPolicyLoggingArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_policy.logging.arn, for {name = AWSLambdaBasicExecutionRole}. Leave it empty to have the stack supply it
    Default: ""
  IamSessionContextUserIssuerArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_session_context.user.issuer_arn, for {arn = arn:aws:iam::111122223333:user/ci}
    Default: arn:aws:iam::111122223333:user/ci
  S3BucketAssetsArn:
    Type: String
    Description: What Terraform looks up as data.aws_s3_bucket.assets.arn, for {bucket = assets}. Leave it empty to have the stack supply it
    Default: ""
  ServicePrincipalLogsName:
    Type: String
    Description: What Terraform looks up as data.aws_service_principal.logs.name, for {service_name = logs}
    Default: logs.amazonaws.com
  SnsTopicAlertsArn:
    Type: String
    Description: What Terraform looks up as data.aws_sns_topic.alerts.arn, for {name = alerts}. Leave it empty to have the stack supply it
    Default: ""
  SqsQueueFarUrl:
    Type: String
    Description: What Terraform looks up as data.aws_sqs_queue.far.url, for {name = jobs, region = us-east-1}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoAvailabilityZonesHereNames:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: AvailabilityZonesHereNames
      - ""
  NoAvailabilityZonesHereNames0:
    Fn::Equals:
      - Ref: AvailabilityZonesHereNames0
      - ""
  NoCloudwatchEventBusOrdersArn:
    Fn::Equals:
      - Ref: CloudwatchEventBusOrdersArn
      - ""
  NoCloudwatchLogGroupAuditArn:
    Fn::Equals:
      - Ref: CloudwatchLogGroupAuditArn
      - ""
  NoDataAwsAvailabilityZonesHereNames1ModLengthPWLUUEATUZ:
    Fn::Equals:
      - Ref: DataAwsAvailabilityZonesHereNames1ModLengthPWLUUEATUZ
      - ""
  NoDataAwsAvailabilityZonesHereNames1QWJXNRAIBP:
    Fn::Equals:
      - Ref: DataAwsAvailabilityZonesHereNames1QWJXNRAIBP
      - ""
  NoEcrRepositoryWebRepositoryUrl:
    Fn::Equals:
      - Ref: EcrRepositoryWebRepositoryUrl
      - ""
  NoElbServiceAccountHereArn:
    Fn::Equals:
      - Ref: ElbServiceAccountHereArn
      - ""
  NoIamOpenidConnectProviderCiArn:
    Fn::Equals:
      - Ref: IamOpenidConnectProviderCiArn
      - ""
  NoIamPolicyLoggingArn:
    Fn::Equals:
      - Ref: IamPolicyLoggingArn
      - ""
  NoS3BucketAssetsArn:
    Fn::Equals:
      - Ref: S3BucketAssetsArn
      - ""
  NoSnsTopicAlertsArn:
    Fn::Equals:
      - Ref: SnsTopicAlertsArn
      - ""
  NoSqsQueueFarUrl:
    Fn::Equals:
      - Ref: SqsQueueFarUrl
      - ""
Resources:
  AutoscalingGroupEverywhereCAMRYSEIEV:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AvailabilityZones:
        Fn::If:
          - NoAvailabilityZonesHereNames
          - Fn::GetAZs: ""
          - Ref: AvailabilityZonesHereNames
      HealthCheckGracePeriod: 300
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "1"
      MaxSize: "1"
      MinSize: "0"
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: app
  SubnetSliced0NHHNDREQTF:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone:
        Fn::If:
          - NoAvailabilityZonesHereNames0
          - Fn::Select:
              - 0
              - Fn::GetAZs: ""
          - Ref: AvailabilityZonesHereNames0
      CidrBlock: "10.0.10.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetSliced1GETGLCGYRQ:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone:
        Fn::If:
          - NoDataAwsAvailabilityZonesHereNames1QWJXNRAIBP
          - Fn::Select:
              - 1
              - Fn::GetAZs: ""
          - Ref: DataAwsAvailabilityZonesHereNames1QWJXNRAIBP
      CidrBlock: "10.0.11.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetWrapping0IKRIXRUPYD:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone:
        Fn::If:
          - NoAvailabilityZonesHereNames0
          - Fn::Select:
              - 0
              - Fn::GetAZs: ""
          - Ref: AvailabilityZonesHereNames0
      CidrBlock: "10.0.0.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetWrapping1PNBPKKAEVD:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone:
        Fn::If:
          - NoDataAwsAvailabilityZonesHereNames1ModLengthPWLUUEATUZ
          - Fn::Select:
              - 1
              - Fn::GetAZs: ""
          - Ref: DataAwsAvailabilityZonesHereNames1ModLengthPWLUUEATUZ
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Account:
    Value:
      Fn::Select:
        - 4
        - Fn::Split:
            - ":"
            - Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${CloudwatchLogGroupAppZJWZPKLPXR}
  Bucket:
    Value:
      Fn::If:
        - NoS3BucketAssetsArn
        - Fn::Sub: arn:${AWS::Partition}:s3:::assets
        - Ref: S3BucketAssetsArn
  Bus:
    Value:
      Fn::If:
        - NoCloudwatchEventBusOrdersArn
        - Fn::Sub: arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/orders
        - Ref: CloudwatchEventBusOrdersArn
  CachePolicy:
    Value:
      Ref: CloudfrontCachePolicyManagedId
  Issuer:
    Value:
      Ref: IamSessionContextUserIssuerArn
  LogDelivery:
    Value:
      Ref: CloudfrontLogDeliveryCanonicalUserIdHereId
  LogGroup:
    Value:
      Fn::If:
        - NoCloudwatchLogGroupAuditArn
        - Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:/audit
        - Ref: CloudwatchLogGroupAuditArn
  LogWriters:
    Value:
      Fn::Sub:
        - ${Part1} ${ElbServiceAccountThereId}
        - Part1:
            Fn::If:
              - NoElbServiceAccountHereArn
              - Fn::Sub: arn:${AWS::Partition}:iam::156460612806:root
              - Ref: ElbServiceAccountHereArn
  Policy:
    Value:
      Fn::If:
        - NoIamPolicyLoggingArn
        - Fn::Sub: arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
        - Ref: IamPolicyLoggingArn
  Principal:
    Value:
      Ref: ServicePrincipalLogsName
  Provider:
    Value:
      Fn::Sub:
        - ${Part1} id.example.com
        - Part1:
            Fn::If:
              - NoIamOpenidConnectProviderCiArn
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/id.example.com
              - Ref: IamOpenidConnectProviderCiArn
  Queue:
    Value:
      Fn::If:
        - NoSqsQueueFarUrl
        - Fn::Sub: https://sqs.us-east-1.${AWS::URLSuffix}/${AWS::AccountId}/jobs
        - Ref: SqsQueueFarUrl
  Repository:
    Value:
      Fn::If:
        - NoEcrRepositoryWebRepositoryUrl
        - Fn::Sub: ${AWS::AccountId}.dkr.ecr.${AWS::Region}.${AWS::URLSuffix}/web
        - Ref: EcrRepositoryWebRepositoryUrl
  Resources:
    Value:
      Fn::Sub: ${ArnWrittenResource} log-group:app
  Topic:
    Value:
      Fn::If:
        - NoSnsTopicAlertsArn
        - Fn::Sub: arn:${AWS::Partition}:sns:${AWS::Region}:${AWS::AccountId}:alerts
        - Ref: SnsTopicAlertsArn
  Zone:
    Value: example.com
