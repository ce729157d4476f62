AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CodedeployAppEcsANCRMXFPAF:
    Type: AWS::CodeDeploy::Application
    Properties:
      ApplicationName: ecs
      ComputePlatform: ECS
      Tags:
        - Key: Team
          Value: web
  CodedeployAppWebSIMAAAEHMC:
    Type: AWS::CodeDeploy::Application
    Properties:
      ApplicationName: web
      ComputePlatform: Server
  CodedeployDeploymentGroupEcsZCRHNKOQQY:
    Type: AWS::CodeDeploy::DeploymentGroup
    DependsOn:
      - CodedeployAppEcsANCRMXFPAF
    Properties:
      ApplicationName: ecs
      BlueGreenDeploymentConfiguration:
        DeploymentReadyOption:
          ActionOnTimeout: STOP_DEPLOYMENT
          WaitTimeInMinutes: 10
        TerminateBlueInstancesOnDeploymentSuccess:
          Action: TERMINATE
          TerminationWaitTimeInMinutes: 5
      DeploymentConfigName: CodeDeployDefault.ECSAllAtOnce
      DeploymentGroupName: ecs
      DeploymentStyle:
        DeploymentOption: WITH_TRAFFIC_CONTROL
        DeploymentType: BLUE_GREEN
      ECSServices:
        - ClusterName: app
          ServiceName: web
      LoadBalancerInfo:
        TargetGroupPairInfoList:
          - ProdTrafficRoute:
              ListenerArns:
                - arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/1/2
            TargetGroups:
              - Name: blue
              - Name: green
            TestTrafficRoute:
              ListenerArns:
                - arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/1/2
      OutdatedInstancesStrategy: UPDATE
      ServiceRoleArn: arn:aws:iam::111122223333:role/app
  CodedeployDeploymentGroupTaggedTCNTHUWJZQ:
    Type: AWS::CodeDeploy::DeploymentGroup
    DependsOn:
      - CodedeployAppWebSIMAAAEHMC
    Properties:
      ApplicationName: web
      BlueGreenDeploymentConfiguration:
        GreenFleetProvisioningOption:
          Action: DISCOVER_EXISTING
      DeploymentConfigName: CodeDeployDefault.OneAtATime
      DeploymentGroupName: tagged
      Ec2TagSet:
        Ec2TagSetList:
          - Ec2TagGroup:
              - Key: Team
                Type: KEY_AND_VALUE
                Value: web
      LoadBalancerInfo:
        TargetGroupInfoList:
          - Name: web
      OutdatedInstancesStrategy: UPDATE
      ServiceRoleArn: arn:aws:iam::111122223333:role/app
  CodedeployDeploymentGroupWebVMPYPQAROK:
    Type: AWS::CodeDeploy::DeploymentGroup
    DependsOn:
      - CodedeployAppWebSIMAAAEHMC
    Properties:
      AlarmConfiguration:
        Alarms:
          - Name: slow
        Enabled: true
        IgnorePollAlarmFailure: true
      ApplicationName: web
      AutoRollbackConfiguration:
        Enabled: true
        Events:
          - DEPLOYMENT_FAILURE
      AutoScalingGroups:
        - web
      DeploymentConfigName: CodeDeployDefault.OneAtATime
      DeploymentGroupName: web
      Ec2TagFilters:
        - Key: Team
          Type: KEY_AND_VALUE
          Value: web
      LoadBalancerInfo:
        ElbInfoList:
          - Name: web
      OnPremisesInstanceTagFilters:
        - Key: Team
          Type: KEY_AND_VALUE
          Value: web
      OutdatedInstancesStrategy: IGNORE
      ServiceRoleArn: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: Team
          Value: web
      TerminationHookEnabled: true
      TriggerConfigurations:
        - TriggerEvents:
            - DeploymentFailure
          TriggerName: ops
          TriggerTargetArn: arn:aws:sns:us-east-1:111122223333:ops
