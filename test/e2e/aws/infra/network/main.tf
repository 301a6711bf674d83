locals {
  name  = "orders-${var.environment}"
  zones = ["eu-west-1a", "eu-west-1b"]
}

resource "aws_vpc" "main" {
  cidr_block = var.cidr_block

  tags = {
    Name = local.name
  }
}

resource "aws_subnet" "private" {
  for_each = toset(local.zones)

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  cidr_block        = cidrsubnet(var.cidr_block, 8, index(local.zones, each.key))
}

module "function_security_group" {
  source = "git::https://git.example.com/acme/terraform-modules.git//security-group?ref=v1.0.0"

  name   = local.name
  vpc_id = aws_vpc.main.id

  egress = [
    { description = "PostgreSQL in the VPC", port = 5432, cidr_blocks = [var.cidr_block] },
    { description = "Partner APIs", port = 443, cidr_blocks = var.partner_cidr_blocks },
  ]
}
