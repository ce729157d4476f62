locals {
  hook = "arn:aws:lambda:us-east-1:111122223333:function:hook"
}

resource "aws_cognito_user_pool" "plain" {
  name = "plain"
}

resource "aws_cognito_user_pool" "staff" {
  name                       = "staff"
  alias_attributes           = ["email"]
  email_verification_message = "Your code is {####}"
  email_verification_subject = "Your code"
  sms_verification_message   = "Your code is {####}"
  password_policy {
    minimum_length = 12
  }
}

resource "aws_cognito_user_pool" "shop" {
  name                       = "shop"
  username_attributes        = ["email"]
  auto_verified_attributes   = ["email"]
  deletion_protection        = "ACTIVE"
  user_pool_tier             = "PLUS"
  mfa_configuration          = "OPTIONAL"
  sms_authentication_message = "Your code is {####}"
  software_token_mfa_configuration {
    enabled = true
  }
  username_configuration {
    case_sensitive = false
  }
  account_recovery_setting {
    recovery_mechanism {
      name     = "verified_email"
      priority = 1
    }
  }
  admin_create_user_config {
    allow_admin_create_user_only = true
    invite_message_template {
      email_message = "Sign in as {username} with {####}"
      email_subject = "Welcome"
      sms_message   = "Sign in as {username} with {####}"
    }
  }
  device_configuration {
    challenge_required_on_new_device      = true
    device_only_remembered_on_user_prompt = true
  }
  email_configuration {
    configuration_set      = "shop"
    email_sending_account  = "DEVELOPER"
    from_email_address     = "shop@example.com"
    reply_to_email_address = "help@example.com"
    source_arn             = "arn:aws:ses:us-east-1:111122223333:identity/example.com"
  }
  sms_configuration {
    external_id    = "shop"
    sns_caller_arn = "arn:aws:iam::111122223333:role/service"
    sns_region     = "us-east-1"
  }
  lambda_config {
    create_auth_challenge          = local.hook
    custom_message                 = local.hook
    define_auth_challenge          = local.hook
    post_authentication            = local.hook
    post_confirmation              = local.hook
    pre_authentication             = local.hook
    pre_sign_up                    = local.hook
    pre_token_generation           = local.hook
    user_migration                 = local.hook
    verify_auth_challenge_response = local.hook
    kms_key_id                     = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
    custom_email_sender {
      lambda_arn     = local.hook
      lambda_version = "V1_0"
    }
    custom_sms_sender {
      lambda_arn     = local.hook
      lambda_version = "V1_0"
    }
    pre_token_generation_config {
      lambda_arn     = local.hook
      lambda_version = "V2_0"
    }
  }
  password_policy {
    minimum_length                   = 10
    password_history_size            = 3
    require_lowercase                = true
    require_numbers                  = true
    require_symbols                  = false
    require_uppercase                = true
    temporary_password_validity_days = 3
  }
  sign_in_policy {
    allowed_first_auth_factors = ["PASSWORD"]
  }
  schema {
    name                     = "points"
    attribute_data_type      = "Number"
    developer_only_attribute = false
    mutable                  = true
    required                 = false
    number_attribute_constraints {
      min_value = 0
      max_value = 1000
    }
  }
  schema {
    name                = "tenant"
    attribute_data_type = "String"
    string_attribute_constraints {
      min_length = 1
      max_length = 64
    }
  }
  user_attribute_update_settings {
    attributes_require_verification_before_update = ["email"]
  }
  user_pool_add_ons {
    advanced_security_mode = "AUDIT"
  }
  verification_message_template {
    default_email_option  = "CONFIRM_WITH_LINK"
    email_message         = "Your code is {####}"
    email_message_by_link = "Please {##confirm##}"
    email_subject         = "Your code"
    email_subject_by_link = "Confirm"
    sms_message           = "Your code is {####}"
  }
  tags = { team = "platform" }
}

resource "aws_cognito_user_pool_client" "web" {
  name                                          = "web"
  user_pool_id                                  = aws_cognito_user_pool.shop.id
  generate_secret                               = true
  access_token_validity                         = 30
  id_token_validity                             = 30
  refresh_token_validity                        = 7
  auth_session_validity                         = 5
  allowed_oauth_flows                           = ["code"]
  allowed_oauth_flows_user_pool_client          = true
  allowed_oauth_scopes                          = ["openid"]
  callback_urls                                 = ["https://example.com/in"]
  logout_urls                                   = ["https://example.com/out"]
  default_redirect_uri                          = "https://example.com/in"
  enable_propagate_additional_user_context_data = true
  enable_token_revocation                       = true
  explicit_auth_flows                           = ["ALLOW_USER_SRP_AUTH"]
  prevent_user_existence_errors                 = "ENABLED"
  read_attributes                               = ["email"]
  write_attributes                              = ["email"]
  supported_identity_providers                  = ["COGNITO"]
  token_validity_units {
    access_token  = "minutes"
    id_token      = "minutes"
    refresh_token = "days"
  }
  refresh_token_rotation {
    feature                    = "ENABLED"
    retry_grace_period_seconds = 10
  }
}

resource "aws_cognito_user_pool_domain" "shop" {
  domain                = "login.example.com"
  user_pool_id          = aws_cognito_user_pool.shop.id
  certificate_arn       = "arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012"
  managed_login_version = 2
}

output "issuer" {
  value = "https://${aws_cognito_user_pool.shop.endpoint}"
}
