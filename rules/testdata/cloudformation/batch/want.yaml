AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  BatchComputeEnvironmentProvider5ELJCOLUDZT:
    Type: AWS::Batch::ComputeEnvironment
    Properties:
      ComputeEnvironmentName: old
      ComputeResources:
        InstanceRole: ecsInstanceRole
        InstanceTypes:
          - optimal
        LaunchTemplate:
          LaunchTemplateName: jobs
        MaxvCpus: 4
        MinvCpus: 0
        Subnets:
          - subnet-0a1b2c3d
          - subnet-1a1b2c3d
        Type: EC2
      State: ENABLED
      Type: MANAGED
  BatchComputeEnvironmentSpotVJKBOEUELV:
    Type: AWS::Batch::ComputeEnvironment
    Properties:
      ComputeEnvironmentName: spot
      ComputeResources:
        AllocationStrategy: BEST_FIT
        BidPercentage: 60
        DesiredvCpus: 2
        Ec2Configuration:
          - ImageIdOverride: ami-0a1b2c3d
            ImageType: ECS_AL2023
        Ec2KeyPair: ops
        ImageId: ami-0a1b2c3d
        InstanceRole: ecsInstanceRole
        InstanceTypes:
          - optimal
        LaunchTemplate:
          LaunchTemplateId: lt-0a1b2c3d
          Version: "1"
        MaxvCpus: 16
        MinvCpus: 0
        SecurityGroupIds:
          - sg-0a1b2c3d
        SpotIamFleetRole: arn:aws:iam::111122223333:role/app
        Subnets:
          - subnet-0a1b2c3d
          - subnet-1a1b2c3d
        Tags:
          team: web
        Type: SPOT
      ServiceRole: arn:aws:iam::111122223333:role/app
      State: ENABLED
      Tags:
        team: web
      Type: MANAGED
      UpdatePolicy:
        JobExecutionTimeoutMinutes: 30
        TerminateJobsOnUpdate: false
  BatchJobDefinitionJobYFQOBPBRJZ:
    Type: AWS::Batch::JobDefinition
    Properties:
      ContainerProperties:
        Command:
          - "true"
        Image: busybox
        ResourceRequirements:
          - Type: VCPU
            Value: "1"
          - Type: MEMORY
            Value: "512"
        Volumes:
          - Host:
              SourcePath: /tmp
            Name: tmp
      JobDefinitionName: job
      Parameters:
        mode: fast
      PlatformCapabilities:
        - EC2
      PropagateTags: true
      RetryStrategy:
        Attempts: 2
        EvaluateOnExit:
          - Action: RETRY
            OnExitCode: "1"
            OnReason: "*"
            OnStatusReason: Host*
      SchedulingPriority: 1
      Tags:
        team: web
      Timeout:
        AttemptDurationSeconds: 600
      Type: container
  BatchJobQueueJobsNMTXJWHUQG:
    Type: AWS::Batch::JobQueue
    Properties:
      ComputeEnvironmentOrder:
        - ComputeEnvironment:
            Ref: BatchComputeEnvironmentSpotVJKBOEUELV
          Order: 1
      JobQueueName: jobs
      JobStateTimeLimitActions:
        - Action: CANCEL
          MaxTimeSeconds: 600
          Reason: CAPACITY:INSUFFICIENT_INSTANCE_CAPACITY
          State: RUNNABLE
      Priority: 1
      SchedulingPolicyArn: arn:aws:batch:us-east-1:111122223333:scheduling-policy/fair
      State: ENABLED
      Tags:
        team: web
  BatchJobQueueProvider5YDASCIRNRJ:
    Type: AWS::Batch::JobQueue
    Properties:
      ComputeEnvironmentOrder:
        - ComputeEnvironment:
            Ref: BatchComputeEnvironmentProvider5ELJCOLUDZT
          Order: 0
      JobQueueName: old
      Priority: 1
      State: ENABLED
